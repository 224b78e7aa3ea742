import type { ClientBase } from "pg";
import { sequencesOf } from "./catalog.ts";
import { FORMAT, type Footer, type Header, type Marker, type Summary } from "./format.ts";
import type { Snapshot } from "./snapshot.ts";

const lineOf = (marker: Marker): string => `${JSON.stringify(marker)}\n`;

/** A backup's lines. */
export async function* dump(
  client: ClientBase,
  snapshot: Snapshot,
  onEnd: (summary: Summary) => void,
): AsyncGenerator<string> {
  const header: Header = { format: FORMAT, createdAt: new Date().toISOString(), migrations: snapshot.migrations };
  yield lineOf(header);

  let rowCount = 0;
  for (const table of snapshot.tables) {
    yield lineOf({ table });
    for await (const rows of snapshot.rowsOf(table)) {
      rowCount += rows.length;
      yield `[${rows.join(",")}]\n`;
    }
  }
  // Sequences are outside any snapshot. Read last, they are at least as high as every row's number.
  const footer: Footer = { rowCount, sequences: await sequencesOf(client) };
  await snapshot.finish();
  yield lineOf(footer);
  onEnd({ ...header, ...footer });
}
