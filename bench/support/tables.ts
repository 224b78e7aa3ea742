import { counted } from "@clanmelee/engine/wording";
import { inSeconds, timed } from "./figures.ts";

/** The cells of the column that is being measured, by the headings of their rows. */
let column = new Map<string, string>();

/** Columns that report the same thing share a row. */
export function report(what: string, ...figures: string[]): void {
  if (column.has(what)) throw new Error(`"${what}" is reported twice.`);
  column.set(what, figures.join(", "));
}

function inMarkdown([headings, ...rows]: [string[], ...string[][]]): string {
  const widths = headings.map((_, index) => Math.max(...[headings, ...rows].map((cells) => cells[index]!.length)));
  return [headings, widths.map((width) => "-".repeat(width)), ...rows]
    .map((cells) => `| ${cells.map((cell, index) => cell.padEnd(widths[index]!)).join(" | ")} |`)
    .join("\n");
}

/** Prints a table, with a column for each case. One that fails is left incomplete, and the others are still measured. */
export async function tabulate<Case>(
  title: string,
  cases: readonly Case[],
  headingOf: (one: Case) => string,
  measure: (one: Case) => Promise<void>,
): Promise<void> {
  const columns: (typeof column)[] = [];
  const took: string[] = [];
  for (const one of cases) {
    columns.push((column = new Map()));
    try {
      took.push(inSeconds((await timed(() => measure(one)))[0]));
    } catch (error) {
      console.error(error);
      process.exitCode = 1;
      took.push("FAILED");
    }
  }
  const whats = new Set(columns.flatMap((cells) => [...cells.keys()]));
  const rows = Array.from(whats, (what) => [what, ...columns.map((cells) => cells.get(what) ?? "")]);
  console.log(`\n${inMarkdown([[title, ...cases.map(headingOf)], ...rows])}\n\n(measured in ${took.join(" + ")})`);
}

export const tabulateOne = (title: string, measure: () => Promise<void>): Promise<void> =>
  tabulate(title, ["Measured"], String, measure);

export const headingFor =
  (noun: string) =>
  (size: number): string =>
    counted(size, noun);
