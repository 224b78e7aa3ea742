import type { RoundPlan } from "@clanmelee/engine";
import { planAlike } from "@clanmelee/engine/bots";
import type { Script } from "./rules/script.ts";
import type { PokemonSettings } from "./settings.ts";

export interface PokemonPlan extends RoundPlan {
  /** Makes the round one battle between this person and its only seat, as far as the person has played. */
  person?: Script;
}

/** One battle, between two entrants of whom the first has the first turn. */
export interface Matchup {
  first: number;
  second: number;
  meeting: number;
}

/** A round robin is two rounds, its legs. Every pair meets in each, and in the second the other trainer starts. */
export function planRounds(seed: string, { repeat }: PokemonSettings): PokemonPlan[] {
  return planAlike(seed, 2 * repeat, "").map((plan, index) => ({ ...plan, tier: `Leg ${1 + (index % 2)}` }));
}

export const meetingsAmong = (entrants: number, battles: number): number => Math.ceil(battles / (entrants - 1));

/** Everyone starts half of their battles, so that a forfeit costs as much in one round as in another. */
export function* matchupsOf(round: number, entrants: number, meetings: number): Generator<Matchup> {
  for (let one = 0; one < entrants; one++) {
    for (let other = one + 1; other < entrants; other++) {
      for (let meeting = 0; meeting < meetings; meeting++) {
        const oneStarts = (round + one + other + meeting) % 2 === 0;
        yield oneStarts ? { first: one, second: other, meeting } : { first: other, second: one, meeting };
      }
    }
  }
}
