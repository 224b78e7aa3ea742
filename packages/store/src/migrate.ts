import { readdir } from "node:fs/promises";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import type { ClientBase } from "pg";

// This holds in the bundle too, which lies as deep below the root as this file does.
export const MIGRATIONS = fileURLToPath(new URL("../../../prisma/migrations", import.meta.url));
export const LEDGER = "migrations";
const SCHEMA_LOCK = "hashtext('clanmelee schema')";

/** Several processes may start at once: each waits for the one before. The lock can be taken again by its holder. */
export async function lockSchema(client: ClientBase): Promise<AsyncDisposable> {
  await client.query(`SELECT pg_advisory_lock(${SCHEMA_LOCK})`);
  return {
    async [Symbol.asyncDispose]() {
      // This fails only when the connection is lost, which has released the lock.
      await client.query(`SELECT pg_advisory_unlock(${SCHEMA_LOCK})`).catch(() => {});
    },
  };
}

export async function knownMigrations(folder: string): Promise<string[]> {
  return (await readdir(folder)).map((file) => basename(file, ".sql"));
}

/** In the order in which they were applied. */
export async function appliedMigrations(client: ClientBase): Promise<string[]> {
  const ledger = await client.query("SELECT FROM pg_tables WHERE schemaname = 'public' AND tablename = $1", [LEDGER]);
  if (ledger.rowCount === 0) return [];
  const { rows } = await client.query<{ name: string }>(`SELECT name FROM ${LEDGER} ORDER BY id`);
  return rows.map(({ name }) => name);
}

/** Applies the one that is named, or else all that are missing, in one transaction. Lock the schema first. */
export async function applyMigrations(client: ClientBase, folder: string, only?: string): Promise<void> {
  // It is slow to load, and most starts do not need it.
  const { runner } = await import("node-pg-migrate");
  await runner({
    dbClient: client,
    dir: folder,
    file: only,
    migrationsTable: LEDGER,
    direction: "up",
    singleTransaction: true,
    noLock: true,
    checkOrder: false,
    log: () => {},
  });
}

/** A database that is newer than the program is refused before anything in it changes. */
export async function migrate(client: ClientBase, folder: string = MIGRATIONS): Promise<void> {
  await using _lock = await lockSchema(client);
  const [known, applied] = [await knownMigrations(folder), await appliedMigrations(client)];
  const unknown = applied.find((name) => !known.includes(name));
  if (unknown) throw new Error(`A newer clanmelee has changed this database (migration ${unknown}). Upgrade this one.`);
  if (applied.length < known.length) await applyMigrations(client, folder);
}
