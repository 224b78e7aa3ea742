import { readdir } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { runner } from "node-pg-migrate";
import type { ClientBase } from "pg";

// This holds in the bundle too, which lies as deep below the root as this file does.
const MIGRATIONS = fileURLToPath(new URL("../../../prisma/migrations", import.meta.url));
const LEDGER = "migrations";

/** Several processes may start at once: each waits for the one before. */
export async function migrate(client: ClientBase): Promise<void> {
  await runner({
    dbClient: client,
    dir: MIGRATIONS,
    migrationsTable: LEDGER,
    direction: "up",
    singleTransaction: true,
    advisoryLockMode: "wait",
    checkOrder: false,
    log: () => {},
  });
  const known = await readdir(MIGRATIONS);
  const { rows } = await client.query<{ name: string }>(`SELECT name FROM ${LEDGER}`);
  const unknown = rows.find(({ name }) => !known.includes(`${name}.sql`));
  if (unknown) {
    throw new Error(`A newer clanmelee has changed this database (migration ${unknown.name}). Upgrade this one.`);
  }
}
