import { MEGABYTE, type Entrant } from "@clanmelee/engine";
import type { Supplies } from "../supplies.ts";
import type { Rules } from "../tournaments/settings.ts";
import type { Tier } from "./forecast.ts";

export function tiersOf(supplies: Supplies, { game, settings }: Rules, seed: string, entrants: Entrant[]): Tier[] {
  const footprints = entrants.map(({ footprint }) => footprint);
  const byTier = Map.groupBy(game.planRounds(seed, settings), ({ tier }) => tier);
  return Array.from(byTier, ([tier, plans]) => {
    const costliest = plans.reduce((most, plan) => (plan.cost > most.cost ? plan : most));
    return { tier, plans, memoryMb: Math.ceil(supplies.expectedRoundBytes(game, costliest, footprints) / MEGABYTE) };
  });
}
