/** What a database holds, asked of the database itself, so that a new table needs no change here. */
import type { ClientBase } from "pg";
import { OUR_SCHEMA } from "../schema.ts";

const OUR_SCHEMA_NAME = `(SELECT nspname FROM pg_namespace WHERE oid = ${OUR_SCHEMA})`;

async function namesFrom(client: ClientBase, sql: string, values: string[] = []): Promise<string[]> {
  return (await client.query<[string]>({ text: sql, values, rowMode: "array" })).rows.flat();
}

export const tablesOf = (client: ClientBase): Promise<string[]> =>
  namesFrom(client, `SELECT relname FROM pg_class WHERE relnamespace = ${OUR_SCHEMA} AND relkind = 'r' ORDER BY 1`);

export const enumsOf = (client: ClientBase): Promise<string[]> =>
  namesFrom(client, `SELECT typname FROM pg_type WHERE typnamespace = ${OUR_SCHEMA} AND typtype = 'e'`);

/** The columns whose values can be long. */
export const longColumnsOf = (client: ClientBase, table: string): Promise<string[]> =>
  namesFrom(
    client,
    `SELECT column_name FROM information_schema.columns
     WHERE table_schema = ${OUR_SCHEMA_NAME} AND table_name = $1 AND data_type IN ('text', 'bytea')`,
    [table],
  );

/** Each column's quoted name, and its type, in their order. */
export async function columnsOf(client: ClientBase, table: string): Promise<{ name: string; type: string }[]> {
  const { rows } = await client.query<{ name: string; type: string }>(
    `SELECT quote_ident(attname) AS name, format_type(atttypid, atttypmod) AS type
     FROM pg_attribute JOIN pg_class ON pg_class.oid = attrelid
     WHERE relnamespace = ${OUR_SCHEMA} AND relname = $1 AND attnum > 0 AND NOT attisdropped ORDER BY attnum`,
    [table],
  );
  return rows;
}

/** The last value of each sequence that has given one. */
export async function sequencesOf(client: ClientBase): Promise<Record<string, string>> {
  const text = `SELECT sequencename, last_value::text FROM pg_sequences
    WHERE schemaname = ${OUR_SCHEMA_NAME} AND last_value > 0`;
  return Object.fromEntries((await client.query<[string, string]>({ text, rowMode: "array" })).rows);
}

/** The statements that take each foreign key away, and that put it back. */
export async function foreignKeysOf(client: ClientBase): Promise<{ drop: string; add: string }[]> {
  const { rows } = await client.query<{ drop: string; add: string }>(`
    SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS drop,
           format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS add
    FROM pg_constraint WHERE connamespace = ${OUR_SCHEMA} AND contype = 'f'`);
  return rows;
}
