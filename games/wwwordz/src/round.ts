import type { RoundOutcome, RoundPlan, Seat } from "@clanmelee/engine";
import { loadBot, scoreRound, type BotLimits } from "@clanmelee/engine/bots";
import { counted } from "@clanmelee/engine/wording";
import { MAX_WORDS, MIN_LETTERS, Table } from "@clanmelee/sdk/wwwordz";
import type { Puzzle } from "./generate.ts";
import { pose } from "./pose.ts";
import { judge, scoreOf, sumPoints, type Sheet } from "./scoring.ts";
import type { WordSettings } from "./settings.ts";
import { rowsOf, trace } from "./trace.ts";
import { wordList } from "./word-list.ts";

export interface WordDetails extends Puzzle {
  /** In line-up order. That of a bot that forfeited is empty. */
  sheets: Sheet[];
}

const TOLD_MISTAKES = 5;

function askForWords(seat: Seat, letters: string, limits: BotLimits): string[] {
  if (!loadBot(seat, limits).loaded) return [];
  seat.setCpuBudget(limits.playCpuMs);
  const reply = seat.call(1, "findWords", letters, wordList().text);
  const words = typeof reply === "string" ? reply.split("\n").slice(0, -1) : undefined;
  if (words && words.length <= MAX_WORDS) return words;
  seat.forfeit(1, "invalid", "The answer of findWords could not be read. Leave JavaScript's built-ins as they are.");
  seat.explainFault(`The table was "${rowsOf(letters).join(" ")}".`);
  return [];
}

function whyWrong(word: string, table: Table): string {
  if (word.length < MIN_LETTERS) return `has fewer than ${MIN_LETTERS} letters`;
  return trace(table, word) ? "is not in the word list" : "has no path that uses each cell once";
}

function tellMistakes(seat: Seat, letters: string, wrong: readonly string[]): void {
  const table = new Table(letters);
  for (const word of wrong.slice(0, TOLD_MISTAKES)) {
    seat.tell(`${JSON.stringify(word)} ${whyWrong(word, table)}, and costs a point.`);
  }
  if (wrong.length > TOLD_MISTAKES) seat.tell(`In all there were ${counted(wrong.length, "wrong word")}.`);
}

export function playRound(plan: RoundPlan, seats: Seat[], { limits }: WordSettings): RoundOutcome<WordDetails> {
  const { puzzle, solution } = pose(plan.seed);
  const sheets = seats.map((seat): Sheet => {
    const { right, wrong } = judge(solution, askForWords(seat, puzzle, limits));
    tellMistakes(seat, puzzle, wrong);
    seat.dispose();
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
