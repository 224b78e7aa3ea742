import { escapeIdentifier, type ClientBase } from "pg";
import { BATCH_BYTES, contentsOf, rowSizeSql, type Snapshot } from "./snapshot.ts";

const MAX_BATCH_ROWS = 2000;

async function batchSizeFor(client: ClientBase, table: string): Promise<number> {
  const size = await rowSizeSql(client, table);
  const { rows } = await client.query<{ max: number | null }>(`SELECT max(${size}) FROM ${escapeIdentifier(table)}`);
  return Math.min(MAX_BATCH_ROWS, Math.ceil(BATCH_BYTES / (rows[0]!.max ?? 1)));
}

async function* rowsOf(client: ClientBase, table: string): AsyncGenerator<string[]> {
  const text = `FETCH ${await batchSizeFor(client, table)} FROM backup`;
  await client.query(
    `DECLARE backup NO SCROLL CURSOR FOR SELECT row_to_json(t.*)::text FROM ${escapeIdentifier(table)} t`,
  );
  for (;;) {
    const { rows } = await client.query<[string]>({ text, rowMode: "array" });
    if (rows.length === 0) break;
    yield rows.flat();
  }
  await client.query("CLOSE backup");
}

/** One long transaction, which on a PostgreSQL server holds up no other. */
export async function postgresSnapshot(client: ClientBase): Promise<Snapshot> {
  await client.query("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
  return {
    ...(await contentsOf(client)),
    rowsOf: (table) => rowsOf(client, table),
    async finish() {
      await client.query("COMMIT");
    },
  };
}
