import { MEGABYTE, sumOf } from "@clanmelee/engine";
import { strFromU8, unzipSync, zipSync } from "fflate";
import { readSheet } from "read-excel-file/node";
import { HttpError } from "../http/problems.ts";

const MAX_XML_BYTES = 64 * MEGABYTE;
const MAX_PARTS = 1000;
const MAX_CELLS = 5_000_000;
const MAX_ROWS = 100_000;

const tooLarge = (): HttpError =>
  new HttpError(413, "This workbook is too large, or has cells far from its list. Save the list's sheet as CSV UTF-8.");

/** The reader makes every cell up to the farthest one, however few are in the file. */
function checkExtent(xml: string): void {
  let [rows, columns] = [1, 1];
  for (const [, address] of xml.matchAll(/\sr\s*=\s*["']([^"']*)/g)) {
    const [, letters, digits] = /^([A-Z]*)(\d+)$/.exec(address!) ?? [];
    if (letters === undefined) throw new Error("A cell has no address.");
    rows = Math.max(rows, Number(digits));
    columns = Math.max(
      columns,
      Array.from(letters).reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0),
    );
  }
  if (rows > MAX_ROWS || rows * columns > MAX_CELLS) throw tooLarge();
}

/** The reader has no limits of its own, so it gets a copy that has been held to ours. */
function bounded(bytes: Uint8Array): Buffer {
  let [size, count] = [0, 0];
  const parts = unzipSync(bytes, {
    filter({ name, originalSize, size: packedSize }) {
      const isXml = /\.(xml|rels)$/.test(name);
      if (isXml) size += Math.max(originalSize, packedSize);
      if (size > MAX_XML_BYTES || ++count > MAX_PARTS) throw tooLarge();
      return isXml;
    },
  });
  for (const xml of Object.values(parts).map((part) => strFromU8(part))) {
    if (/<(\w+:)?sheetData\b/.test(xml)) checkExtent(xml);
  }
  return Buffer.from(zipSync(parts, { level: 0 }));
}

/** Programs store 20270001 as 2.0270001E7, and 17.3 as 17.300000000000001. Plain digits may be too many for a number. */
const asShown = (stored: string): string => (/^\d+$/.test(stored) ? stored : String(Number(stored)));

/** The first sheet of an xlsx file, with every cell as text. */
export async function readWorkbook(bytes: Uint8Array): Promise<string[][]> {
  try {
    const rows = await readSheet(bounded(bytes), { parseNumber: asShown });
    const texts = rows.map((row) =>
      row.map((cell) => (cell instanceof Date ? cell.toISOString() : String(cell ?? ""))),
    );
    // A text is stored once, however many cells show it.
    if (sumOf(texts.flat(), (text) => text.length) > MAX_XML_BYTES) throw tooLarge();
    return texts;
  } catch (error) {
    if (error instanceof HttpError) throw error;
    throw new HttpError(400, "This file is damaged, or is no xlsx workbook. Save it as .xlsx or as CSV UTF-8.");
  }
}
