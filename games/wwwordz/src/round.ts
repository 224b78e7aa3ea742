import type { RoundOutcome, RoundPlan, Seat } from "@clanmelee/engine";
import { Mistakes, playApart, scoreRound } from "@clanmelee/engine/bots";
import { MIN_LETTERS, Table } from "@clanmelee/sdk/wwwordz";
import type { Puzzle } from "./levels/generate.ts";
import { MOST_WORDS_READ, WORDS_A_PAGE } from "./pages.ts";
import { pose } from "./levels/index.ts";
import { judge, scoreOf, sumPoints, type Sheet } from "./rules/scoring.ts";
import type { WordSettings } from "./settings.ts";
import { rowsOf, trace } from "./rules/trace.ts";
import { wordList } from "./word-list.ts";

export interface WordDetails extends Puzzle {
  /** The sheets are in line-up order. A bot that forfeited has an empty one. */
  sheets: Sheet[];
}

/** Formats the letters as `new Table` takes them. */
const quoted = (letters: string): string => `"${rowsOf(letters).join(" ")}"`;

/** Returns undefined if the seat has forfeited, or if its replies are malformed. */
function readAnswer(seat: Seat): string[] | undefined {
  const words: string[] = [];
  while (words.length < MOST_WORDS_READ) {
    const reply = seat.call(1, "pageFrom", words.length);
    const page = typeof reply === "string" ? reply.split("\n").slice(0, -1) : undefined;
    if (!page || page.length > WORDS_A_PAGE) return undefined;
    words.push(...page);
    if (page.length < WORDS_A_PAGE) break;
  }
  return words;
}

function askForWords(seat: Seat, letters: string): string[] {
  if (seat.fault) return [];
  seat.call(1, "findWords", letters, wordList().text);
  const words = readAnswer(seat);
  if (words) return words;
  seat.forfeit(1, "invalid", "The answer of findWords could not be read. Leave JavaScript's built-ins as they are.");
  seat.explainFault(`The table was ${quoted(letters)}.`);
  return [];
}

function whyWrong(word: string, table: Table): string {
  if (word.length < MIN_LETTERS) return `has fewer than ${MIN_LETTERS} letters`;
  return trace(table, word) ? "is not in the word list" : "has no path that uses each cell once";
}

function logMistakes(seat: Seat, letters: string, wrong: readonly string[]): void {
  const table = new Table(letters);
  const mistakes = new Mistakes(seat);
  if (wrong.length > 0) seat.log(`The table was ${quoted(letters)}.`);
  for (const word of wrong) mistakes.add(() => `${JSON.stringify(word)} ${whyWrong(word, table)}, and costs a point.`);
  mistakes.logTotal("wrong word");
}

export function playRound(plan: RoundPlan, seats: Seat[], { limits }: WordSettings): RoundOutcome<WordDetails> {
  const { puzzle, solution } = pose(plan.seed);
  const sheets = playApart(plan, seats, limits, (seat): Sheet => {
    const { right, wrong } = judge(solution, askForWords(seat, puzzle));
    logMistakes(seat, puzzle, wrong);
    return { found: solution.map((word) => Number(right.includes(word))).join(""), wrong: wrong.length };
  });
  const values = sheets.map((sheet) => scoreOf(sheet, solution));
  return {
    winner: null,
    ...scoreRound(seats, [{ title: "Points", best: "most", values }]),
    facts: { words: solution.length, fullScore: sumPoints(solution) },
    details: { puzzle, solution, sheets },
  };
}
