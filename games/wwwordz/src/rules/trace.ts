import { TABLE_SIZE, type Cell, type Table } from "@clanmelee/sdk/wwwordz";

export const rowsOf = (letters: string): string[] => letters.match(new RegExp(`.{${TABLE_SIZE}}`, "g"))!;

/** The cells that may follow a path. */
export const stepsFrom = (table: Table, path: readonly Cell[]): readonly Cell[] =>
  path.length === 0 ? table.cells : table.neighboursOf(path.at(-1)!).filter((cell) => !path.includes(cell));

/** A path that spells these letters, if the table has one. */
export function trace(table: Table, letters: string, start: readonly Cell[] = []): readonly Cell[] | undefined {
  if (start.length === letters.length) return start;
  for (const cell of stepsFrom(table, start)) {
    const path = cell.letter === letters[start.length] && trace(table, letters, [...start, cell]);
    if (path) return path;
  }
  return undefined;
}
