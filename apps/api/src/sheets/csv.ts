import type { FastifyReply } from "fastify";
import Papa from "papaparse";
import { asDownload } from "../http/download.ts";

export type Cell = string | number | null;

/** Without it, Excel takes UTF-8 for the system's old encoding. */
export const BYTE_ORDER_MARK = "\uFEFF";

/** Where lists are separated by semicolons, Excel also starts a cell at one that lies within quotes. */
const FORMULA_START = /(?<=^|;)(?=\s*[=+\-@＝＋－＠]|[\t\r])/g;
const NUMBER_OR_DASH = /^-[\d.]*$/;

const asText = (cell: Cell): Cell =>
  typeof cell === "string" && !NUMBER_OR_DASH.test(cell) ? cell.replaceAll(FORMULA_START, "'") : cell;

/** No spreadsheet runs any of its text as a formula. */
export const toCsv = (rows: Cell[][]): string => `${Papa.unparse(rows.map((row) => row.map(asText)))}\r\n`;

export function sendCsv(reply: FastifyReply, fileName: string, rows: Cell[][]): FastifyReply {
  return asDownload(reply, fileName, "text/csv; charset=utf-8").send(BYTE_ORDER_MARK + toCsv(rows));
}
