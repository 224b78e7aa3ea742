import { messageOf } from "@clanmelee/engine/wording";
import { escapeIdentifier, type ClientBase } from "pg";
import { applyMigrations, lockSchema, migrate } from "../migrate.ts";
import { enumsOf, foreignKeysOf, tablesOf } from "./catalog.ts";
import { batchesOf, type Summary } from "./format.ts";

export interface Loaded {
  rowCount: number;
  /** Tables that someone else had made in the database. The backup has their rows, but not how to create them. */
  leftOut: string[];
}

async function insertRows(client: ClientBase, file: string, { rowCount, sequences }: Summary): Promise<Loaded> {
  await client.query("BEGIN");
  // Tables may refer to each other in a circle, so no order would do. Putting a key back checks it.
  const keys = await foreignKeysOf(client);
  for (const { drop } of keys) await client.query(drop);
  const tables = await tablesOf(client);
  const leftOut = new Set<string>();
  let [inserted, skipped] = [0, 0];
  for await (const { table, rows } of batchesOf(file)) {
    if (!tables.includes(table)) {
      leftOut.add(table);
      skipped += (JSON.parse(rows) as unknown[]).length;
      continue;
    }
    const name = `public.${escapeIdentifier(table)}`;
    const sql = `INSERT INTO ${name} SELECT * FROM json_populate_recordset(NULL::${name}, $1)`;
    inserted += (await client.query(sql, [rows])).rowCount!;
  }
  if (inserted + skipped !== rowCount) throw new Error(`it has ${inserted + skipped} rows of ${rowCount}`);
  for (const { add } of keys) await client.query(add);
  for (const [name, value] of Object.entries(sequences)) {
    // For a sequence that is not ours, this sets nothing.
    await client.query("SELECT setval(to_regclass($1), $2)", [escapeIdentifier(name), value]);
  }
  // A copy must not take the original's jobs from a Redis that they share.
  await client.query(`UPDATE "Installation" SET "queuePrefix" = gen_random_uuid()`);
  await client.query("COMMIT");
  return { rowCount: inserted, leftOut: [...leftOut] };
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
): Promise<Loaded> {
  await using _lock = await lockSchema(client);
  if ((await tablesOf(client)).length + (await enumsOf(client)).length > 0) {
    throw new Error(
      "This database is not empty, so nothing was changed. Restore into a new folder with --data, or into a new " +
        "PostgreSQL database, before a server first starts on it.",
    );
  }
  try {
    for (const name of summary.migrations) await applyMigrations(client, migrationsFolder, name);
    const loaded = await insertRows(client, file, summary);
    await migrate(client, migrationsFolder);
    await client.query("ANALYZE");
    return loaded;
  } catch (error) {
    const left = await dropEverything(client).then(
      () => "The database is empty again.",
      () => "Try again with a new database.",
    );
    throw new Error(`${file} could not be restored (${messageOf(error)}). ${left}`);
  }
}
