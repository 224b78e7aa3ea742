/**
 * The embedded database serves nobody else while a transaction is open, and this process may be suspended at any point.
 * So each step here is one short query. `embedded/snapshot-schema.ts` says how they add up to one moment.
 */
import { setTimeout as sleep } from "node:timers/promises";
import { escapeIdentifier, escapeLiteral, type ClientBase, type QueryArrayResult } from "pg";
import { createSnapshotSql, snapshotRowsSql } from "../embedded/snapshot-schema.ts";
import { BATCH_BYTES, contentsOf, rowSizeSql, type Snapshot } from "./snapshot.ts";

const PAGES_AT_ONCE = 32;
const MAX_PAUSE_MS = 1000;

/** A row's `ctid`, and something about that row. */
type Placed<T> = [place: string, value: T];

const startOf = (page: number): string => `(${page},0)`;

/** A request takes many turns at the database, and without the pause each of them would wait for a step. */
async function step<T>(client: ClientBase, text: string, values: string[]): Promise<Placed<T>[]> {
  const started = performance.now();
  const { rows } = await client.query<Placed<T>>({ text, values, rowMode: "array" });
  await sleep(Math.min(performance.now() - started, MAX_PAUSE_MS));
  return rows;
}

/** The place of each batch's first row. A row that is larger than a batch makes one by itself. */
function batchStarts(sizes: Placed<number>[]): string[] {
  const starts: string[] = [];
  let held = Infinity;
  for (const [place, size] of sizes) {
    held += size;
    if (held <= BATCH_BYTES) continue;
    starts.push(place);
    held = size;
  }
  return starts;
}

async function* rowsOf(client: ClientBase, name: string, table: string, pages: number): AsyncGenerator<string[]> {
  const quoted = escapeIdentifier(table);
  const sizesSql = snapshotRowsSql(name, quoted, await rowSizeSql(client, table), "octet_length(content)");
  const rowsSql = snapshotRowsSql(name, quoted, "row_to_json(t.*)::text", "content");
  for (let page = 0; page < pages; page += PAGES_AT_ONCE) {
    const end = startOf(page + PAGES_AT_ONCE);
    const starts = batchStarts(await step(client, `${sizesSql} ORDER BY 1`, [quoted, startOf(page), end]));
    for (const [index, start] of starts.entries()) {
      const rows = await step<string>(client, rowsSql, [quoted, start, starts[index + 1] ?? end]);
      yield rows.map(([, row]) => row);
    }
  }
}

/** It changes with a migration, and with whatever else moves rows or removes them without firing a trigger. */
async function layoutOf(client: ClientBase): Promise<string> {
  const contents = await contentsOf(client);
  const { rows } = await client.query(
    "SELECT relfilenode, relnatts FROM pg_class WHERE oid = ANY ($1::regclass[]) ORDER BY oid",
    [contents.tables.map(escapeIdentifier)],
  );
  return JSON.stringify([contents, rows]);
}

/** `name` must be the connection's `application_name`. */
export async function embeddedSnapshot(client: ClientBase, name: string): Promise<Snapshot> {
  const layout = await layoutOf(client);
  const { migrations, tables } = await contentsOf(client);
  const quoted = tables.map(escapeIdentifier);
  // Counted at the moment itself, since a vacuum may later cut off pages whose rows have been kept.
  const counts = quoted.map(
    (table) => `pg_relation_size(${escapeLiteral(table)}) / current_setting('block_size')::int`,
  );
  const text = `${createSnapshotSql(name, quoted)} SELECT ${counts.join(", ")}`;
  // pg gives a result for each statement, which its types do not say.
  const results = (await client.query({ text, rowMode: "array" })) as unknown as QueryArrayResult<string[]>[];
  const pages = results.at(-1)!.rows[0]!.map(Number);
  return {
    migrations,
    tables,
    rowsOf: (table) => rowsOf(client, name, table, pages[tables.indexOf(table)]!),
    async finish() {
      if ((await layoutOf(client)) === layout) return;
      throw new Error("The database's tables were altered during the backup, so nothing was saved. Make it again.");
    },
  };
}
