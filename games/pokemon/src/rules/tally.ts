import { quietly } from "@clanmelee/sdk/pokemon";
import { SKIP, SteppedBattle } from "./record.ts";
import type { Bout, PokemonDetails } from "../round.ts";

export type Result = "won" | "lost" | "drawn";

/** How a bout went for one of its two entrants. */
export interface BoutSummary {
  bout: Bout;
  opponent: number;
  started: boolean;
  result: Result;
  turns: number;
  /** Turns that illegal moves cost it. */
  skipped: number;
}

function summaryOf(bout: Bout, entrant: number): BoutSummary {
  const [first, second, firstTeam, secondTeam, steps] = bout;
  const side = first === entrant ? 0 : 1;
  const stepped = new SteppedBattle([firstTeam, secondTeam], ["", ""]);
  let skipped = 0;
  for (const step of steps) {
    if (step === SKIP && stepped.sideToAct === side) skipped++;
    stepped.takeStep(step);
  }
  const { winningSide, battle } = stepped;
  const result = winningSide === undefined ? "drawn" : winningSide === side ? "won" : "lost";
  return { bout, opponent: side === 0 ? second : first, started: side === 0, result, turns: battle.turn, skipped };
}

/** Plays one entrant's battles again. */
export function summariesOf({ bouts }: PokemonDetails, entrant: number): BoutSummary[] {
  const own = bouts.filter(([first, second]) => first === entrant || second === entrant);
  return quietly(() => own.map((bout) => summaryOf(bout, entrant)));
}

export const countOf = (summaries: readonly BoutSummary[], result: Result): number =>
  summaries.filter((summary) => summary.result === result).length;
