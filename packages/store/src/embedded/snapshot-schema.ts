/**
 * A backup reads the embedded database in many short turns, so no transaction can give it one moment. But transactions
 * run one at a time, so a row's `xmin` tells whether it was written before that moment. Such a row never moves, and
 * triggers keep a copy of it, under its `ctid`, when it is changed or deleted. The triggers and the copies belong to a
 * schema that is named after the backup's connection, and that the gateway drops when the connection ends.
 */
import { randomBytes } from "node:crypto";

const PREFIX = "clanmelee_snapshot_";
const NAME = `^${PREFIX}[0-9a-f]{16}$`;

export const newSnapshotName = (): string => PREFIX + randomBytes(8).toString("hex");

export const isSnapshotName = (name: string): boolean => new RegExp(NAME).test(name);

const isOlderSql = (name: string, row: string): string => `age(${row}.xmin) > (SELECT age(id) FROM ${name}.moment)`;

/** The moment is that of the transaction which runs these statements. The tables' names must be quoted. */
export function createSnapshotSql(name: string, tables: readonly string[]): string {
  const triggers = tables.map(
    (table) =>
      `CREATE TRIGGER ${name} AFTER UPDATE OR DELETE ON ${table} FOR EACH ROW EXECUTE FUNCTION ${name}.keep();`,
  );
  return `
    CREATE SCHEMA ${name};
    CREATE UNLOGGED TABLE ${name}.moment AS SELECT pg_current_xact_id()::xid AS id;
    CREATE UNLOGGED TABLE ${name}.kept (source regclass, place tid, content text STORAGE EXTERNAL);
    CREATE INDEX ON ${name}.kept (source, place);
    CREATE FUNCTION ${name}.keep() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN
        INSERT INTO ${name}.kept SELECT TG_RELID, OLD.ctid, row_to_json(OLD) WHERE ${isOlderSql(name, "OLD")};
        RETURN NULL;
      END $$;
    ${triggers.join("\n")}`;
}

/**
 * The place and one figure of each row that a table had at the moment. It takes the table as $1, and places from $2 up
 * to but not including $3. `ofLive` is an expression on the row `t`, and `ofKept` one on `content`, the row as JSON.
 */
export const snapshotRowsSql = (name: string, table: string, ofLive: string, ofKept: string): string => `
  SELECT ctid, ${ofLive} FROM ${table} t WHERE ctid >= $2 AND ctid < $3 AND ${isOlderSql(name, "t")}
  UNION ALL SELECT place, ${ofKept} FROM ${name}.kept WHERE source = $1::regclass AND place >= $2 AND place < $3`;

export const dropSnapshotSql = (name: string): string => `DROP SCHEMA IF EXISTS ${name} CASCADE`;

export const LIST_SNAPSHOTS_SQL = `SELECT nspname AS name FROM pg_namespace WHERE nspname ~ '${NAME}'`;
