import { MAX_WORDS, pointsFor } from "@clanmelee/sdk/wwwordz";

/** One bot's result on a table. */
export interface Sheet {
  /** For each word of the solution, "1" if the bot found it and "0" if not. */
  found: string;
  wrong: number;
}

export const sumPoints = (words: readonly string[]): number => words.reduce((sum, word) => sum + pointsFor(word), 0);

/** A word counts once, in whatever case it is written. */
export function judge(solution: readonly string[], answer: readonly string[]): { right: string[]; wrong: string[] } {
  const given = new Set(answer.map((word) => word.toLowerCase()));
  return { right: solution.filter((word) => given.has(word)), wrong: [...given.difference(new Set(solution))] };
}

/** The newest words come first. Those beyond the limit are dropped. */
export const mergeWords = (earlier: readonly string[], later: readonly string[]): string[] =>
  [...new Set(later).difference(new Set(earlier)), ...earlier].slice(-MAX_WORDS);

export const wordsOn = ({ found }: Sheet, solution: readonly string[]): string[] =>
  solution.filter((_, index) => found[index] === "1");

/** The score is never below 0, or a forfeit would be better than a poor answer. */
export const scoreOf = (sheet: Sheet, solution: readonly string[]): number =>
  Math.max(0, sumPoints(wordsOn(sheet, solution)) - sheet.wrong);
