import { Solver, type Cell, type Table } from "@clanmelee/sdk/wwwordz";

const WALKS = 1000;
const STEPS = 6;

const anyOf = (cells: readonly Cell[]): Cell => cells[Math.floor(Math.random() * cells.length)]!;

function walk(table: Table): string {
  const path = [anyOf(table.cells)];
  while (path.length < STEPS) {
    path.push(anyOf(table.neighboursOf(path.at(-1)!).filter((cell) => cell !== path.at(-2))));
  }
  return path.map((cell) => cell.letter).join("");
}

export default class Rambler extends Solver {
  readonly name = "Rambler";

  findWords(table: Table, wordList: readonly string[]): string[] {
    const beginnings = new Set<string>();
    for (let count = 0; count < WALKS; count++) {
      const letters = walk(table);
      for (let length = 1; length <= STEPS; length++) beginnings.add(letters.slice(0, length));
    }
    return wordList.filter((word) => beginnings.has(word));
  }
}
