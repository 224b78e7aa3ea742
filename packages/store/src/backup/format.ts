/**
 * A backup is gzipped JSON lines: a header, then for each table its name and lines that are arrays of its rows, then a
 * footer. Rows pass through as PostgreSQL wrote them, so no number is rounded on the way.
 */
import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { MEGABYTE } from "@clanmelee/engine";
import { messageOf } from "@clanmelee/messages";
import split from "split2";
import * as z from "zod";

export const FORMAT = "clanmelee-backup-1";
/** Large, because a line is searched anew for its end after each chunk. */
const CHUNK_BYTES = MEGABYTE;
const MAX_LINE_LENGTH = 2 ** 28;

const header = z.object({ format: z.literal(FORMAT), createdAt: z.iso.datetime(), migrations: z.array(z.string()) });
const tableStart = z.object({ table: z.string() });
const footer = z.object({ rowCount: z.int(), sequences: z.record(z.string(), z.string()) });

export type Header = z.infer<typeof header>;
export type Footer = z.infer<typeof footer>;
export type Marker = Header | z.infer<typeof tableStart> | Footer;
export type Summary = Header & Footer;

function linesOf(file: string): AsyncIterable<string> {
  return pipeline(
    createReadStream(file, { highWaterMark: CHUNK_BYTES }),
    createGunzip({ chunkSize: CHUNK_BYTES }),
    split("\n", { maxLength: MAX_LINE_LENGTH, readableHighWaterMark: 1 }),
    // An error reaches whoever reads the lines.
    () => {},
  );
}

const holdsRows = (line: string): boolean => line.startsWith("[");

/** Reads the whole file, since gzip's checksum is at its end. */
export async function verifyBackup(file: string): Promise<Summary> {
  try {
    let start: Header | undefined;
    let last = "";
    for await (const line of linesOf(file)) {
      start ??= header.parse(JSON.parse(line));
      last = line;
    }
    return { ...header.parse(start), ...footer.parse(JSON.parse(last)) };
  } catch (error) {
    if (error instanceof Error && "syscall" in error) throw new Error(`Cannot read ${file} (${error.message}).`);
    const cause = error instanceof z.ZodError || error instanceof SyntaxError ? "unexpected content" : messageOf(error);
    throw new Error(`${file} is damaged, or is no backup of ClanMelee (${cause}). Nothing was changed.`);
  }
}

/** `rows` is a JSON array. */
export async function* batchesOf(file: string): AsyncGenerator<{ table: string; rows: string }> {
  let table = "";
  for await (const line of linesOf(file)) {
    if (holdsRows(line)) yield { table, rows: line };
    else table = tableStart.safeParse(JSON.parse(line)).data?.table ?? "";
  }
}
