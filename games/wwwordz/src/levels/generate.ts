import type { Posed } from "@clanmelee/engine/live";
import type { Random } from "@clanmelee/engine/random";
import { MAX_WORDS, Table, TABLE_SIZE, type Cell } from "@clanmelee/sdk/wwwordz";
import { solve } from "./solve.ts";
import { stepsFrom } from "../rules/trace.ts";

/** Sixteen letters row by row, and their words with the longest first. */
export type Puzzle = Posed<string, string[]>;

const MIN_WORDS = 30;
const LONG_WORD = 7;

const pick = <Item>(random: Random, items: ArrayLike<Item>): Item => items[random.below(items.length)]!;

/** Walks a random path, which ends early if it reaches a dead end. */
function wander(random: Random, table: Table, length: number): Cell[] {
  const path: Cell[] = [];
  for (let steps = table.cells; steps.length > 0 && path.length < length; steps = stepsFrom(table, path)) {
    path.push(pick(random, steps));
  }
  return path;
}

/** Lays one word along a random path. The other letters are as frequent as they are in the list. */
function drawLetters(random: Random, words: readonly string[]): string {
  const blank = new Table("x".repeat(TABLE_SIZE ** 2));
  const planted = pick(random, words);
  const path = wander(random, blank, planted.length);
  return blank.cells.map((cell) => planted[path.indexOf(cell)] ?? pick(random, pick(random, words))).join("");
}

/** Generates a table with plenty of words, at least one of them long. */
export function generate(random: Random, words: readonly string[]): Puzzle {
  for (;;) {
    const puzzle = drawLetters(random, words);
    const solution = solve(new Table(puzzle), words);
    if (solution.length >= MIN_WORDS && solution.length <= MAX_WORDS && solution[0]!.length >= LONG_WORD) {
      return { puzzle, solution };
    }
  }
}
