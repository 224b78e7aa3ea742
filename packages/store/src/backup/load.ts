import { messageOf } from "@clanmelee/engine/wording";
import { escapeIdentifier, type ClientBase } from "pg";
import { applyMigrations, lockSchema, migrate } from "../migrate.ts";
import { enumsOf, foreignKeysOf, tablesOf } from "./catalog.ts";
import { batchesOf, type Summary } from "./format.ts";

async function insertRows(client: ClientBase, file: string, { rowCount, sequences }: Summary): Promise<void> {
  await client.query("BEGIN");
  // Tables may refer to each other in a circle, so no order would do. Putting a key back checks it.
  const keys = await foreignKeysOf(client);
  for (const { drop } of keys) await client.query(drop);
  let inserted = 0;
  for await (const { table, rows } of batchesOf(file)) {
    const name = `public.${escapeIdentifier(table)}`;
    const sql = `INSERT INTO ${name} SELECT * FROM json_populate_recordset(NULL::${name}, $1)`;
    inserted += (await client.query(sql, [rows])).rowCount!;
  }
  if (inserted !== rowCount) throw new Error(`it has ${inserted} rows of ${rowCount}`);
  for (const { add } of keys) await client.query(add);
  for (const [name, value] of Object.entries(sequences)) {
    await client.query("SELECT setval($1, $2)", [escapeIdentifier(name), value]);
  }
  // A copy must not take the original's jobs from a Redis that they share.
  await client.query(`UPDATE "Installation" SET "queuePrefix" = gen_random_uuid()`);
  await client.query("COMMIT");
}

async function dropEverything(client: ClientBase): Promise<void> {
  await client.query("ROLLBACK");
  for (const table of await tablesOf(client)) await client.query(`DROP TABLE ${escapeIdentifier(table)} CASCADE`);
  for (const type of await enumsOf(client)) await client.query(`DROP TYPE ${escapeIdentifier(type)}`);
}

/**
 * Builds the schema that the backup had, fills it, and migrates it. That cannot be one transaction, because PostgreSQL
 * refuses a value that was added to an enum in the same one. A process that starts meanwhile waits for the lock.
 */
export async function load(
  client: ClientBase,
  file: string,
  summary: Summary,
  migrationsFolder: string,
): Promise<void> {
  await using _lock = await lockSchema(client);
  if ((await tablesOf(client)).length + (await enumsOf(client)).length > 0) {
    throw new Error(
      "This database is not empty, so nothing was changed. Restore into a new folder with --data, or into a new " +
        "PostgreSQL database, before a server first starts on it.",
    );
  }
  try {
    for (const name of summary.migrations) await applyMigrations(client, migrationsFolder, name);
    await insertRows(client, file, summary);
    await migrate(client, migrationsFolder);
    await client.query("ANALYZE");
  } catch (error) {
    const left = await dropEverything(client).then(
      () => "The database is empty again.",
      () => "Try again with a new database.",
    );
    throw new Error(`${file} could not be restored (${messageOf(error)}). ${left}`);
  }
}
