/** A table has this many rows, and as many columns. */
export const TABLE_SIZE = 4;
/** A word has at least this many letters. */
export const MIN_LETTERS = 3;
/** No table holds more words than this. */
export const MAX_WORDS = 1000;

/** What a right word is worth: 1 point for three letters, 3 for four, 7 for five, 15 for six, and so on. */
export function pointsFor(word: string): number {
  return word.length < MIN_LETTERS ? 0 : 2 ** (word.length - 2) - 1;
}

/** One square of a table. Rows and columns count from 0, starting at the top left. */
export interface Cell {
  readonly row: number;
  readonly column: number;
  /** One letter, from "a" to "z". */
  readonly letter: string;
}

/** A square of letters. A word runs from cell to neighbouring cell, and uses no cell twice. */
export class Table {
  /** All sixteen, row by row. */
  readonly cells: readonly Cell[];
  readonly #neighbours: (readonly Cell[])[];

  /** For your tests: `new Table("cats xxxx xxxx xxxx")`. The letters go row by row, and spaces are left out. */
  constructor(letters: string) {
    const plain = letters.replace(/\s/g, "").toLowerCase();
    if (plain.length !== TABLE_SIZE ** 2 || /[^a-z]/.test(plain)) {
      throw new Error(`A table needs ${TABLE_SIZE ** 2} letters from a to z, which "${letters}" does not have.`);
    }
    this.cells = Array.from(plain, (letter, index) => ({
      row: Math.floor(index / TABLE_SIZE),
      column: index % TABLE_SIZE,
      letter,
    }));
    this.#neighbours = this.cells.map(({ row, column }) =>
      this.cells.filter((other) => Math.max(Math.abs(other.row - row), Math.abs(other.column - column)) === 1),
    );
  }

  /** The cell at that place, or undefined if that is off the table. */
  cellAt(row: number, column: number): Cell | undefined {
    return column >= 0 && column < TABLE_SIZE ? this.cells[row * TABLE_SIZE + column] : undefined;
  }

  /** The three to eight cells that touch this one, at a side or at a corner. */
  neighboursOf(cell: Cell): readonly Cell[] {
    const neighbours = cell && this.#neighbours[cell.row * TABLE_SIZE + cell.column];
    if (!neighbours) throw new TypeError(`neighboursOf needs one of table.cells, and not ${JSON.stringify(cell)}.`);
    return neighbours;
  }
}

/** Your bot extends this class, and is your package's default export. */
export abstract class Solver {
  /** What the leaderboard calls it. */
  abstract readonly name: string;

  /**
   * Called once a round. Return the words that you find in the table, as an array or a Set. Each right word earns its
   * points once, and each wrong one costs a point.
   *
   * @param wordList Every word of the game, in lower case and in alphabetical order. There are about 79,000.
   */
  abstract findWords(table: Table, wordList: readonly string[]): Iterable<string>;
}
