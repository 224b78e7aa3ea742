import type { Row, Sheet } from "./sheet.ts";
import { bytesOf } from "./sheet-text.ts";

/** Where a cell that starts at `start` ends in the text, with its quotation marks. */
function endOf(text: string, start: number, cell: string): number {
  return start + (text[start] === '"' ? cell.replaceAll('"', '""').length + 2 : cell.replace(/\r$/, "").length);
}

/** The place of one cell in the text, and how many delimiters a short row lacks before it. */
function locate(
  { text, delimiter }: Sheet,
  { offset, cells }: Row,
  column: number,
): [start: number, end: number, lacking: number] {
  const last = Math.min(column, cells.length - 1);
  let start = offset;
  for (const cell of cells.slice(0, last)) start = text.indexOf(delimiter, endOf(text, start, cell)) + 1;
  const end = endOf(text, start, cells[last]!);
  return [last === column ? start : end, end, column - last];
}

/** The file with numbers in some cells of one column, given from the top down. Every other byte stays as it was. */
export function fillColumn(sheet: Sheet, column: number, values: { row: Row; value: string }[]): Buffer {
  const { text, delimiter } = sheet;
  const pieces: string[] = [];
  let copied = 0;
  for (const { row, value } of values) {
    const [start, end, lacking] = locate(sheet, row, column);
    const isQuoted = text[start] === '"' || value.includes(delimiter);
    pieces.push(text.slice(copied, start), delimiter.repeat(lacking), isQuoted ? `"${value}"` : value);
    copied = end;
  }
  return bytesOf({ ...sheet, text: pieces.join("") + text.slice(copied) });
}
