import { escapeIdentifier, type ClientBase } from "pg";
import { appliedMigrations, MIGRATIONS_TABLE, RESTORE_MARKER } from "../migrate.ts";
import { longColumnsOf, tablesOf } from "./catalog.ts";

/** Small enough that memory stays level, and that the embedded database soon turns to the next request. */
export const BATCH_BYTES = 2 ** 20;

/** Its rows matter only to the processes that are running. */
const CHANGES_TABLE = "Change";

/** The database as it was at one moment. It lasts until its connection ends. */
export interface Snapshot {
  migrations: string[];
  tables: string[];
  /** Batches of rows, each row as JSON. */
  rowsOf(table: string): AsyncIterable<string[]>;
  /** Throws if what was read may not be of one moment. */
  finish(): Promise<void>;
}

/** Call it in the transaction that fixes the moment. */
export async function contentsOf(client: ClientBase): Promise<Pick<Snapshot, "migrations" | "tables">> {
  const migrations = await appliedMigrations(client);
  if (migrations.length === 0)
    throw new Error("ClanMelee has never used this database, so there is nothing to back up.");
  const tables = await tablesOf(client);
  if (tables.includes(RESTORE_MARKER)) {
    throw new Error("A restore into this database has not finished, so a backup would not be whole. Wait for it.");
  }
  return { migrations, tables: tables.filter((table) => table !== MIGRATIONS_TABLE && table !== CHANGES_TABLE) };
}

/** An expression for a row's size, roughly. A value's length is known without reading the value. */
export async function rowSizeSql(client: ClientBase, table: string): Promise<string> {
  const columns = await longColumnsOf(client, table);
  return ["1", ...columns.map((name) => `coalesce(octet_length(${escapeIdentifier(name)}), 0)`)].join(" + ");
}
