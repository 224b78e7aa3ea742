import { readdir } from "node:fs/promises";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { escapeIdentifier, type ClientBase } from "pg";
import { changeSchema, findSchema, hasTable, type Schema } from "./schema.ts";

// This holds in the bundle too, which lies as deep below the root as this file does.
export const MIGRATIONS = fileURLToPath(new URL("../../../prisma/migrations", import.meta.url));
export const MIGRATIONS_TABLE = "migrations";
/** A table that exists from the first step of a restore to its last. */
export const RESTORE_MARKER = "unfinished_restore";
/** SQL_ASCII stores the bytes that it is given. */
const ENCODINGS = ["UTF8", "SQL_ASCII"];

export async function knownMigrations(folder: string): Promise<string[]> {
  return (await readdir(folder)).map((file) => basename(file, ".sql"));
}

/** In the order in which they were applied. */
export async function appliedMigrations(client: ClientBase): Promise<string[]> {
  const schema = await findSchema(client);
  if (!schema || !(await hasTable(client, schema.name, MIGRATIONS_TABLE))) return [];
  const table = `${escapeIdentifier(schema.name)}.${MIGRATIONS_TABLE}`;
  const { rows } = await client.query<{ name: string }>(`SELECT name FROM ${table} ORDER BY id`);
  return rows.map(({ name }) => name);
}

export async function requireUnicode(client: ClientBase): Promise<void> {
  const { rows } = await client.query<{ encoding: string }>("SELECT current_setting('server_encoding') AS encoding");
  const { encoding } = rows[0]!;
  if (ENCODINGS.includes(encoding)) return;
  throw new Error(
    `The database's encoding is ${encoding}, which cannot store every name. Create another with ` +
      "`createdb --encoding UTF8 --locale C --template template0 <name>`, and put its name in DATABASE_URL. " +
      "If this one has data, move it with `clanmelee backup` and `clanmelee restore`.",
  );
}

export function requireCreatePrivilege({ name, mayCreateTables }: Schema): void {
  if (mayCreateTables) return;
  throw new Error(
    `The role in DATABASE_URL may not create tables in the schema ${name}. ` +
      `Allow it with GRANT CREATE ON SCHEMA ${escapeIdentifier(name)} TO <role>.`,
  );
}

/**
 * Applies the one that is named, or else all that are missing. It must be the last step of a `changeSchema`, because the
 * library commits the open transaction.
 */
export async function applyMigrations(
  client: ClientBase,
  schema: Schema,
  folder: string,
  only?: string,
): Promise<void> {
  // It is slow to load, and most starts do not need it.
  const { runner } = await import("node-pg-migrate");
  await runner({
    dbClient: client,
    dir: folder,
    file: only,
    migrationsSchema: schema.name,
    migrationsTable: MIGRATIONS_TABLE,
    direction: "up",
    singleTransaction: true,
    noLock: true,
    checkOrder: false,
    log: () => {},
  });
}

/** Several processes may start at once. A database that cannot be used is refused before anything in it changes. */
export function migrate(client: ClientBase, folder: string = MIGRATIONS): Promise<void> {
  return changeSchema(client, async (schema) => {
    await requireUnicode(client);
    if (await hasTable(client, schema.name, RESTORE_MARKER)) {
      throw new Error(
        "A restore into this database has not finished. Wait for it, or if it was stopped, restore into a new one.",
      );
    }
    // The first release kept its migrations table in `public`, wherever it put the tables.
    if (schema.isInUse && !(await hasTable(client, schema.name, MIGRATIONS_TABLE))) {
      await client.query(
        `ALTER TABLE IF EXISTS public.${MIGRATIONS_TABLE} SET SCHEMA ${escapeIdentifier(schema.name)}`,
      );
    }
    const [known, applied] = [await knownMigrations(folder), await appliedMigrations(client)];
    const unknown = applied.find((name) => !known.includes(name));
    if (unknown)
      throw new Error(`A newer clanmelee has changed this database (migration ${unknown}). Upgrade this one.`);
    if (applied.length === known.length) return;
    requireCreatePrivilege(schema);
    await applyMigrations(client, schema, folder);
  });
}
