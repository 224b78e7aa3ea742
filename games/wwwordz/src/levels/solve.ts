import { MIN_LETTERS, type Cell, type Table } from "@clanmelee/sdk/wwwordz";

/** Among words that agree before `depth`, this finds the first whose letter there has at least this code. */
function firstFrom(words: readonly string[], from: number, to: number, depth: number, code: number): number {
  while (from < to) {
    const middle = (from + to) >>> 1;
    const word = words[middle]!;
    if (word.length > depth && word.charCodeAt(depth) >= code) to = middle;
    else from = middle + 1;
  }
  return from;
}

/**
 * Every word of a sorted list that the table holds, the longest first. The words that start with a path's letters are
 * one range of the list, so it serves as a trie that need not be built.
 */
export function solve(table: Table, words: readonly string[]): string[] {
  const found = new Set<string>();
  const path: Cell[] = [];

  function visit(cell: Cell, from: number, to: number): void {
    const code = cell.letter.charCodeAt(0);
    const first = firstFrom(words, from, to, path.length, code);
    if (first === to || words[first]!.charCodeAt(path.length) !== code) return;
    const end = firstFrom(words, first, to, path.length, code + 1);
    path.push(cell);
    if (path.length >= MIN_LETTERS && words[first]!.length === path.length) found.add(words[first]!);
    for (const next of table.neighboursOf(cell)) if (!path.includes(next)) visit(next, first, end);
    path.pop();
  }

  for (const cell of table.cells) visit(cell, 0, words.length);
  return [...found].sort().sort((a, b) => b.length - a.length);
}
