import { scoreOf, wordsOn, type Sheet } from "../src/rules/scoring.ts";

/** A sheet as it stands once the first `count` words are read out. Wrong words are taken off after the last. */
export function tally(
  sheet: Sheet,
  solution: readonly string[],
  count: number,
): { words: number; wrong: number; points: number } {
  const read = solution.slice(0, count);
  const wrong = count === solution.length ? sheet.wrong : 0;
  return { words: wordsOn(sheet, read).length, wrong, points: scoreOf({ ...sheet, wrong }, read) };
}
