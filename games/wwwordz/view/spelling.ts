import { MIN_LETTERS, type Cell, type Table } from "@clanmelee/sdk/wwwordz";
import { stepsFrom, trace } from "../src/rules/trace.ts";

/** A press on the path cuts it back to there, one beside its end extends it, and any other starts a new one. */
export function afterPress(table: Table, path: readonly Cell[], cell: Cell): readonly Cell[] {
  if (path.includes(cell)) return path.slice(0, path.indexOf(cell) + 1);
  return stepsFrom(table, path).includes(cell) ? [...path, cell] : [cell];
}

/** A finger may take back its last step, but straying over other cells changes nothing. */
export function afterDrag(table: Table, path: readonly Cell[], cell: Cell): readonly Cell[] {
  if (cell === path.at(-2)) return path.slice(0, -1);
  return stepsFrom(table, path).includes(cell) ? [...path, cell] : path;
}

/** What can be said against a word without knowing the word list. */
export function objectionTo(word: string, table: Table, taken: readonly string[]): string | undefined {
  if (word.length < MIN_LETTERS) return `A word needs ${MIN_LETTERS} letters or more.`;
  if (taken.includes(word)) return `You have ${word.toUpperCase()} already.`;
  return trace(table, word) ? undefined : `${word.toUpperCase()} has no path through the table.`;
}
