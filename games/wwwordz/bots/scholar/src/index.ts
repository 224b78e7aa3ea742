import { Solver, type Cell, type Table } from "@clanmelee/sdk/wwwordz";
import { Trie } from "./trie.ts";

function* explore(table: Table, trie: Trie, path: Cell[], steps: readonly Cell[]): Generator<string> {
  if (trie.word) yield trie.word;
  for (const cell of steps) {
    const branch = trie.branches.get(cell.letter);
    if (branch && !path.includes(cell)) yield* explore(table, branch, [...path, cell], table.neighboursOf(cell));
  }
}

export default class Scholar extends Solver {
  readonly name = "Scholar";

  findWords(table: Table, wordList: readonly string[]): Set<string> {
    const usesOnlyTheseLetters = new RegExp(`^[${table.cells.map((cell) => cell.letter).join("")}]+$`);
    const trie = new Trie();
    for (const word of wordList) if (usesOnlyTheseLetters.test(word)) trie.add(word);
    return new Set(explore(table, trie, [], table.cells));
  }
}
