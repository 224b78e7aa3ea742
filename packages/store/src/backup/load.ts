import { messageOf } from "@clanmelee/messages";
import { escapeIdentifier, type ClientBase } from "pg";
import { applyMigrations, requireCreatePrivilege, requireUnicode, RESTORE_MARKER } from "../migrate.ts";
import { changeSchema, type Schema } from "../schema.ts";
import { columnsOf, enumsOf, foreignKeysOf, tablesOf } from "./catalog.ts";
import { batchesOf, type Summary } from "./format.ts";

export interface Loaded {
  rowCount: number;
  /** Tables that someone else had made in the database. The backup has their rows, but not how to create them. */
  leftOut: string[];
}

const TIMES_IN_UTC = "20270105180000000_times-in-utc";

/**
 * Before the migration named above, a time meant its digits in UTC, whatever offset its database wrote after them. The
 * type `timestamp` ignores that offset.
 */
async function insertionInto(client: ClientBase, table: string, migrations: string[]): Promise<string> {
  const columns = (await columnsOf(client, table)).map(
    ({ name, type }) => `${name} ${migrations.includes(TIMES_IN_UTC) ? type : type.replace(" with time zone", "")}`,
  );
  return `INSERT INTO ${escapeIdentifier(table)} SELECT * FROM json_to_recordset($1) AS given (${columns.join(", ")})`;
}

async function insertRows(
  client: ClientBase,
  file: string,
  { rowCount, sequences, migrations }: Summary,
): Promise<Loaded> {
  // Tables may refer to each other in a circle, so no order would do. Putting a key back checks it.
  const keys = await foreignKeysOf(client);
  for (const { drop } of keys) await client.query(drop);
  const tables = await tablesOf(client);
  // Nobody follows this database yet, and the triggers would log every row as a change.
  for (const table of tables) await client.query(`ALTER TABLE ${escapeIdentifier(table)} DISABLE TRIGGER USER`);
  const insertions = new Map<string, string>();
  for (const table of tables) insertions.set(table, await insertionInto(client, table, migrations));
  const leftOut = new Set<string>();
  let [inserted, skipped] = [0, 0];
  for await (const { table, rows } of batchesOf(file)) {
    const sql = insertions.get(table);
    if (!sql) {
      leftOut.add(table);
      skipped += (JSON.parse(rows) as unknown[]).length;
      continue;
    }
    inserted += (await client.query(sql, [rows])).rowCount!;
  }
  if (inserted + skipped !== rowCount) throw new Error(`it has ${inserted + skipped} rows of ${rowCount}`);
  for (const table of tables) await client.query(`ALTER TABLE ${escapeIdentifier(table)} ENABLE TRIGGER USER`);
  for (const { add } of keys) await client.query(add);
  for (const [name, value] of Object.entries(sequences)) {
    // For a sequence that is not ours, this sets nothing.
    await client.query("SELECT setval(to_regclass($1), $2)", [escapeIdentifier(name), value]);
  }
  // A copy must not take the original's jobs from a Redis that they share.
  await client.query(`UPDATE "Installation" SET "queuePrefix" = gen_random_uuid()`);
  return { rowCount: inserted, leftOut: [...leftOut] };
}

async function dropEverything(client: ClientBase): Promise<void> {
  for (const table of await tablesOf(client)) await client.query(`DROP TABLE ${escapeIdentifier(table)} CASCADE`);
  for (const type of await enumsOf(client)) await client.query(`DROP TYPE ${escapeIdentifier(type)}`);
}

async function claimEmptyDatabase(client: ClientBase, schema: Schema): Promise<void> {
  await requireUnicode(client);
  if ((await tablesOf(client)).length + (await enumsOf(client)).length > 0) {
    throw new Error(
      "This database is not empty, so nothing was changed. Restore into a new folder with --data, or into a new " +
        "PostgreSQL database, before a server first starts on it.",
    );
  }
  requireCreatePrivilege(schema);
  await client.query(`CREATE TABLE ${RESTORE_MARKER} ()`);
}

/**
 * Builds the schema that the backup had, fills it, and migrates it. That cannot be one transaction, because PostgreSQL
 * refuses a value that was added to an enum in the same one. The marker turns away a process that starts meanwhile.
 */
export async function load(
  client: ClientBase,
  file: string,
  summary: Summary,
  migrationsFolder: string,
): Promise<Loaded> {
  await changeSchema(client, (schema) => claimEmptyDatabase(client, schema));
  try {
    for (const name of summary.migrations) {
      await changeSchema(client, (schema) => applyMigrations(client, schema, migrationsFolder, name));
    }
    const loaded = await changeSchema(client, async (schema) => {
      // This database's zone says nothing about the backup's times, so neither the rows nor a migration may follow it.
      await client.query("SET LOCAL TimeZone = 'UTC'");
      await client.query(`DROP TABLE ${RESTORE_MARKER}`);
      const inserted = await insertRows(client, file, summary);
      await applyMigrations(client, schema, migrationsFolder);
      return inserted;
    });
    await client.query("ANALYZE");
    return loaded;
  } catch (error) {
    const left = await changeSchema(client, () => dropEverything(client)).then(
      () => "The database is empty again.",
      () => "Try again with a new database.",
    );
    throw new Error(`${file} could not be restored (${messageOf(error)}). ${left}`);
  }
}
