import { escapeIdentifier, type ClientBase } from "pg";
import { appliedMigrations, LEDGER } from "../migrate.ts";
import { longColumnsOf, sequencesOf, tablesOf } from "./catalog.ts";
import { FORMAT, type Footer, type Header, type Marker, type Summary } from "./format.ts";

const BATCH_BYTES = 2 ** 21;
const MAX_BATCH_ROWS = 2000;

const lineOf = (marker: Marker): string => `${JSON.stringify(marker)}\n`;

/** Few enough that memory stays level. A value's length is known without reading the value. */
async function batchSizeFor(client: ClientBase, table: string): Promise<number> {
  const columns = await longColumnsOf(client, table);
  const size = ["1", ...columns.map((name) => `coalesce(octet_length(${escapeIdentifier(name)}), 0)`)].join(" + ");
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

/** A backup's lines, all from one snapshot. Inside a transaction, so the caller must end the client if it stops early. */
export async function* dump(client: ClientBase, onEnd: (summary: Summary) => void): AsyncGenerator<string> {
  await client.query("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
  const migrations = await appliedMigrations(client);
  if (migrations.length === 0)
    throw new Error("ClanMelee has never used this database, so there is nothing to back up.");
  const header: Header = { format: FORMAT, createdAt: new Date().toISOString(), migrations };
  yield lineOf(header);

  let rowCount = 0;
  for (const table of await tablesOf(client)) {
    if (table === LEDGER) continue;
    yield lineOf({ table });
    for await (const rows of rowsOf(client, table)) {
      rowCount += rows.length;
      yield `[${rows.join(",")}]\n`;
    }
  }
  // Sequences are outside any snapshot. Read last, they are at least as high as every row's number.
  const footer: Footer = { rowCount, sequences: await sequencesOf(client) };
  await client.query("COMMIT");
  yield lineOf(footer);
  onEnd({ ...header, ...footer });
}
