import { Solver, type Cell, type Table } from "@clanmelee/sdk/wwwordz";

const LONGEST = 5;

export default class Sprinter extends Solver {
  readonly name = "Sprinter";

  findWords(table: Table, wordList: readonly string[]): Set<string> {
    const known = new Set(wordList.filter((word) => word.length <= LONGEST));
    const found = new Set<string>();
    const used = new Set<Cell>();

    function search(cell: Cell, before: string): void {
      const word = before + cell.letter;
      if (known.has(word)) found.add(word);
      if (word.length === LONGEST) return;
      used.add(cell);
      for (const next of table.neighboursOf(cell)) if (!used.has(next)) search(next, word);
      used.delete(cell);
    }

    for (const cell of table.cells) search(cell, "");
    return found;
  }
}
