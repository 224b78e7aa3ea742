import Table from "cli-table3";
import { printable } from "./text.ts";

const BORDERS = ["top", "bottom", "left", "right", "mid"].flatMap((side) => [side, `${side}-mid`]);
const CORNERS = ["top-left", "top-right", "bottom-left", "bottom-right"];
const NO_LINES = Object.fromEntries([...BORDERS, ...CORNERS].map((part) => [part, ""]));

/** Every column but `textColumn` holds numbers, and is aligned to the right. */
export function formatTable(head: string[], rows: string[][], textColumn: number): string {
  const table = new Table({
    head,
    chars: { ...NO_LINES, middle: "  " },
    colAligns: head.map((_, column) => (column === textColumn ? "left" : "right")),
    style: { head: [], border: [], "padding-left": 0, "padding-right": 0 },
  });
  for (const row of rows) table.push(row.map(printable));
  return table.toString();
}
