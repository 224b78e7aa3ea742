import type { Weighted } from "../../examiner.ts";
import { planAt, spreadOf, type MeleePlan } from "../schedule.ts";
import type { MeleeSettings } from "../settings.ts";

/** Larger rounds take seconds, and show nothing that this one and the larger musters do not. */
const LARGEST_TRIAL = 1_000_000;
/** Ids as in a class of this size, so that code which counts on small or certain ones is found out. */
const CLAN_IDS = 24;
/** How many of a tier's 15 rounds the budgets that are not round numbers stand for. */
const UNEVEN_WEIGHT = 12;

const basesOf = (settings: MeleeSettings): number[] => [...new Set(settings.hitPoints)].sort((a, b) => a - b);

export function planTrials(settings: MeleeSettings): Weighted<MeleePlan>[] {
  return basesOf(settings)
    .filter((base, index) => index === 0 || base <= LARGEST_TRIAL)
    .map((base) => ({ ...planAt(1, `trial ${base}`, base, base), clanIds: CLAN_IDS, weight: 0 }));
}

/**
 * Rounding often overspends at only one end of a tier. But ends and base are all round numbers, which hide the mistake
 * of a last member that is too large, and nearly all real budgets are not.
 */
export function planInspections(settings: MeleeSettings): Weighted<MeleePlan>[] {
  return basesOf(settings).flatMap((base) => {
    const spread = spreadOf(base);
    const near = base <= LARGEST_TRIAL ? [-3, 2] : [-3];
    const uneven = near.filter((offset) => Math.abs(offset) < spread);
    const weights = new Map([
      ...[-spread, 0, spread].map((offset) => [base + offset, 1] as const),
      ...uneven.map((offset) => [base + offset, UNEVEN_WEIGHT / uneven.length] as const),
    ]);
    return [...weights].map(([budget, weight]) => ({
      ...planAt(1, `muster ${budget}`, base, budget),
      clanIds: CLAN_IDS,
      weight,
    }));
  });
}
