import { costliestOf, expectedRoundBytes, MEGABYTE, type RoundPlan } from "@clanmelee/engine";
import type { Rules } from "../../tournaments/settings.ts";

/** Rounds of one tier are alike. */
export interface Tier {
  tier: string;
  plans: RoundPlan[];
  memoryMb: number;
}

export function tiersOf({ game, settings }: Rules, seed: string, footprints: number[]): Tier[] {
  const byTier = Map.groupBy(game.planRounds(seed, settings), ({ tier }) => tier);
  return Array.from(byTier, ([tier, plans]) => {
    return { tier, plans, memoryMb: Math.ceil(expectedRoundBytes(game, costliestOf(plans), footprints) / MEGABYTE) };
  });
}
