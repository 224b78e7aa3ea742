import { Solver, type Table } from "@clanmelee/sdk/wwwordz";

export default class MySolver extends Solver {
  readonly name = "My Solver";

  // TODO: find longer words too, which are worth far more. A function that calls itself can follow a path of any length.
  // TODO: a table has 12 million paths, too many to try. Give up a path as soon as no word starts with its letters.
  findWords(table: Table, wordList: readonly string[]): string[] {
    const known = new Set(wordList);
    const found: string[] = [];
    for (const first of table.cells) {
      for (const second of table.neighboursOf(first)) {
        for (const third of table.neighboursOf(second)) {
          const word = first.letter + second.letter + third.letter;
          if (third !== first && known.has(word)) found.push(word);
        }
      }
    }
    return found;
  }
}
