import type { Row, Sheet } from "./sheet.ts";
import { bytesOf } from "./sheet-text.ts";

/** Where a cell that starts at `start` ends in the text, with its quotation marks. */
function endOf(text: string, start: number, cell: string): number {
  return start + (text[start] === '"' ? cell.replaceAll('"', '""').length + 2 : cell.replace(/\r$/, "").length);
}

/** Where one of a row's cells lies in the text. */
function locate({ text, delimiter }: Sheet, { offset, cells }: Row, column: number): [start: number, end: number] {
  let start = offset;
  for (const cell of cells.slice(0, column)) start = text.indexOf(delimiter, endOf(text, start, cell)) + 1;
  return [start, endOf(text, start, cells[column]!)];
}

/** A new value for a cell, which may lie beyond the end of its row. The value has no quotation mark. */
export interface CellChange {
  row: Row;
  column: number;
  value: string;
}

/** The file with some of its cells changed. Every other byte stays as it was. */
export function fillCells(sheet: Sheet, changes: CellChange[]): Buffer {
  const { text, delimiter } = sheet;
  const inOrder = changes.toSorted((a, b) => a.row.offset - b.row.offset || a.column - b.column);
  const pieces: string[] = [];
  let copied = 0;
  for (const [index, { row, column, value }] of inOrder.entries()) {
    const last = row.cells.length - 1;
    const [start, end] = locate(sheet, row, Math.min(column, last));
    const isAppended = column > last;
    const isQuoted = (!isAppended && text[start] === '"') || value.includes(delimiter);
    const previous = inOrder[index - 1];
    const lastWritten = previous?.row === row ? Math.max(last, previous.column) : last;
    pieces.push(
      isAppended ? text.slice(copied, end) + delimiter.repeat(column - lastWritten) : text.slice(copied, start),
      isQuoted ? `"${value}"` : value,
    );
    copied = end;
  }
  return bytesOf({ ...sheet, text: pieces.join("") + text.slice(copied) });
}
