/** Which PostgreSQL schema has the tables, and how to change it safely. */
import { escapeIdentifier, type ClientBase } from "pg";

const SCHEMA_IN_USE = `(
  SELECT relnamespace FROM pg_class WHERE oid = to_regclass('"Installation"') AND has_table_privilege(oid, 'SELECT'))`;

/** An expression for the schema's id: where the search path finds the tables, or else where it would create them. */
export const OUR_SCHEMA = `coalesce(${SCHEMA_IN_USE}, to_regnamespace(quote_ident(current_schema())))`;

/** Not the first release's key, which PgBouncer may still hold for a process that is long gone. */
const SCHEMA_LOCK = "hashtext('clanmelee schema change')";

export interface Schema {
  name: string;
  /** Whether ClanMelee's tables are in it. */
  isInUse: boolean;
  mayCreateTables: boolean;
}

/** Undefined if the search path names no schema that the role may use. */
export async function findSchema(client: ClientBase): Promise<Schema | undefined> {
  const { rows } = await client.query<Schema>(`
    SELECT nspname AS name, ${SCHEMA_IN_USE} IS NOT NULL AS "isInUse",
      has_schema_privilege(oid, 'CREATE') AS "mayCreateTables"
    FROM pg_namespace WHERE oid = ${OUR_SCHEMA}`);
  return rows[0];
}

export async function schemaOf(client: ClientBase): Promise<Schema> {
  const schema = await findSchema(client);
  if (!schema) {
    throw new Error(
      "The role in DATABASE_URL may use no schema of its search path. Give it one with CREATE SCHEMA AUTHORIZATION <role>.",
    );
  }
  // node-pg-migrate does not escape them.
  if (/['"]/.test(schema.name)) {
    throw new Error(
      `The schema ${schema.name} has a quotation mark in its name. Name another with ?schema= in DATABASE_URL.`,
    );
  }
  return schema;
}

export async function hasTable(client: ClientBase, schema: string, table: string): Promise<boolean> {
  const sql = "SELECT FROM pg_tables WHERE schemaname = $1 AND tablename = $2";
  return (await client.query(sql, [schema, table])).rows.length > 0;
}

/**
 * One transaction, which waits for every other of its kind. The lock ends with it, because behind PgBouncer a session's
 * lock would stay with a connection that outlives this process.
 */
export async function withSchemaLock<T>(client: ClientBase, action: () => Promise<T>): Promise<T> {
  // At a stricter level, it would not see what was done while it waited.
  await client.query("BEGIN ISOLATION LEVEL READ COMMITTED");
  try {
    await client.query(`SELECT pg_advisory_xact_lock(${SCHEMA_LOCK})`);
    const result = await action();
    await client.query("COMMIT");
    return result;
  } catch (error) {
    // This fails only when the connection is lost, which has rolled it back.
    await client.query("ROLLBACK").catch(() => {});
    throw error;
  }
}

/** Holds the lock, and sends new tables to the schema that has the others. */
export function changeSchema<T>(client: ClientBase, change: (schema: Schema) => Promise<T>): Promise<T> {
  return withSchemaLock(client, async () => {
    const schema = await schemaOf(client);
    await client.query(`SET LOCAL search_path = ${escapeIdentifier(schema.name)}`);
    return change(schema);
  });
}
