import { formatCount } from "@clanmelee/engine/wording";
import Papa from "papaparse";
import { HttpError } from "../http/problems.ts";
import { columnsIn, type Columns } from "./columns.ts";
import { BYTE_ORDER_MARK } from "./csv.ts";
import { readSheetText, type SheetText } from "./sheet-text.ts";

const DELIMITERS = [",", "\t", ";", "|"];
const MAX_ROWS = 20_000;
const MAX_COLUMNS = 2000;
const HEADER_WITHIN_ROWS = 50;
const HEADER_WITHIN_CHARACTERS = 200_000;

export interface Row {
  /** From 1, as a spreadsheet shows it. */
  number: number;
  /** Where it starts in the sheet's text. */
  offset: number;
  cells: string[];
}

/** A list of people: a roster, or a gradebook. */
export interface Sheet extends SheetText {
  delimiter: string;
  headings: string[];
  headingsRow: Row;
  columns: Columns;
  /** Those below the headings that are not empty. */
  rows: Row[];
}

export const badRow = (number: number, fault: string): HttpError =>
  new HttpError(400, `Row ${number}: ${fault} Nothing was changed.`);

export const isUnreadable = (text: string): boolean => text.includes("\uFFFD");

export const NOT_UTF_8 = 'In Excel, save the file as "CSV UTF-8" or as xlsx, not as plain "CSV".';

/** The parser goes on after it, with the rows that follow inside one cell. */
export const STRAY_QUOTE = 'A quotation mark (") is not closed, or stands within a cell.';

/** Lines may end differently within one file. The \r that this leaves is trimmed with the cell's spaces. */
const newlineOf = (text: string): "\n" | "\r" => (text.includes("\n") ? "\n" : "\r");

function findHeadings(text: string): Pick<Sheet, "delimiter" | "headings" | "columns"> & { number: number } {
  const top = text.slice(0, HEADER_WITHIN_CHARACTERS);
  for (const delimiter of DELIMITERS) {
    const { data } = Papa.parse<string[]>(top, { delimiter, newline: newlineOf(text), preview: HEADER_WITHIN_ROWS });
    for (const [index, row] of data.entries()) {
      const columns = columnsIn(row);
      if (columns) return { delimiter, columns, headings: row.map((cell) => cell.trim()), number: index + 1 };
    }
  }
  throw new HttpError(
    400,
    'No row of headings was found. Above the students, row 1 should have "Name" (or "First name" and "Last name"), ' +
      'and "Email" or "Login". The file may be CSV, tab-separated or xlsx. ' +
      "If your platform wrote the headings in another language, switch it to English and export again.",
  );
}

/** From the headings down. */
function readRows(text: string, delimiter: string, headingsRow: number): Row[] {
  const rows: Row[] = [];
  let [number, offset] = [0, 0];
  // A file can have a second byte-order mark, which the parser leaves out of its count.
  const skipped = Number(text.startsWith(BYTE_ORDER_MARK));
  // The parser allows a \r after a closing quotation mark only if a line end follows.
  Papa.parse<string[]>(text.replace(/\r$/, ""), {
    delimiter,
    newline: newlineOf(text),
    // The fast mode splits the whole text before any limit can apply.
    fastMode: false,
    step({ data: cells, errors, meta }) {
      number++;
      if (cells.length > MAX_COLUMNS) {
        throw new HttpError(413, `Row ${number} has more than ${formatCount(MAX_COLUMNS)} columns. Delete some.`);
      }
      if (number >= headingsRow && errors.length > 0) throw badRow(number, STRAY_QUOTE);
      if (number >= headingsRow && cells.some((cell) => cell.trim() !== "")) rows.push({ number, offset, cells });
      offset = skipped + meta.cursor;
      if (rows.length > 1 + MAX_ROWS || number > 5 * MAX_ROWS) {
        throw new HttpError(413, `A list may have at most ${formatCount(MAX_ROWS)} rows. Split it.`);
      }
    },
  });
  return rows;
}

export async function readSheet(bytes: Uint8Array): Promise<Sheet> {
  const file = await readSheetText(bytes);
  const { number, ...layout } = findHeadings(file.text);
  const [headingsRow, ...rows] = readRows(file.text, layout.delimiter, number);
  return { ...file, ...layout, headingsRow: headingsRow!, rows };
}
