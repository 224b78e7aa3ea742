import { Solver, type Cell, type Table } from "@clanmelee/sdk/wwwordz";

/** The letters from a cell, in one direction, up to each cell on the way to the edge. */
function* readLine(table: Table, start: Cell, down: number, right: number): Generator<string> {
  let letters = "";
  for (let cell: Cell | undefined = start; cell; cell = table.cellAt(cell.row + down, cell.column + right)) {
    letters += cell.letter;
    yield letters;
  }
}

export default class Liner extends Solver {
  readonly name = "Liner";

  findWords(table: Table, wordList: readonly string[]): string[] {
    const lines = new Set<string>();
    for (const cell of table.cells) {
      for (const next of table.neighboursOf(cell)) {
        for (const letters of readLine(table, cell, next.row - cell.row, next.column - cell.column)) lines.add(letters);
      }
    }
    return wordList.filter((word) => lines.has(word));
  }
}
