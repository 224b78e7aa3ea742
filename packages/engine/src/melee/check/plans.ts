import type { Weighted } from "../../examiner.ts";
import { planAt, spreadOf, type MeleePlan } from "../plan.ts";
import type { MeleeSettings } from "../settings.ts";

/** Larger rounds take seconds, and show nothing that this one and the larger musters do not. */
const LARGEST_TRIAL = 1_000_000;
/** Ids are drawn as in a class of this size, which exposes code that relies on small or particular ids. */
const CLAN_IDS = 24;
/** The rounds that a tier stands for in the forecast. It divides evenly among the budgets of the default tiers. */
const TIER_WEIGHT = 165;
/** How many of those rounds the tier's base stands for, and each of its two ends. */
const ROUND_NUMBER_WEIGHT = 11;
/** A tier with a spread up to this has so few budgets that each one is tried. */
const SMALL_SPREAD = 5;

const basesOf = (settings: MeleeSettings): number[] => [...new Set(settings.hitPoints)].sort((a, b) => a - b);

export function planTrials(settings: MeleeSettings): Weighted<MeleePlan>[] {
  return basesOf(settings)
    .filter((base, index) => index === 0 || base <= LARGEST_TRIAL)
    .map((base) => ({ ...planAt(1, `trial ${base}`, base, base), clanIds: CLAN_IDS, weight: 0 }));
}

/**
 * A tier's budgets to try, with their weights. Rounding often overspends at only one end of a tier. But ends and base are
 * all round numbers, which hide the mistake of a last member that is too large, and nearly all real budgets are not.
 */
function budgetsAround(base: number): [budget: number, weight: number][] {
  const spread = spreadOf(base);
  if (spread <= SMALL_SPREAD) {
    const count = 2 * spread + 1;
    return Array.from({ length: count }, (_, index) => [base - spread + index, Math.round(TIER_WEIGHT / count)]);
  }
  const round = [base - spread, base, base + spread];
  const uneven = base <= LARGEST_TRIAL ? [base - 3, base + 2] : [base - 3];
  const unevenWeight = (TIER_WEIGHT - round.length * ROUND_NUMBER_WEIGHT) / uneven.length;
  return [
    ...uneven.map((budget): [number, number] => [budget, unevenWeight]),
    ...round.map((budget): [number, number] => [budget, ROUND_NUMBER_WEIGHT]),
  ];
}

/**
 * Plans a simulated round and a survey for each budget. They share a seed, so that the clan makes the same members, but
 * not an isolate, where each would leave state that misleads the other. The largest musters are slow, and get one
 * survey.
 */
export function planInspections(settings: MeleeSettings): Weighted<MeleePlan>[] {
  return basesOf(settings).flatMap((base) =>
    budgetsAround(base).flatMap(([budget, weight], index) => {
      const simulated = { ...planAt(1, `muster ${budget}`, base, budget), clanIds: CLAN_IDS, weight };
      return base <= LARGEST_TRIAL || index === 0
        ? [simulated, { ...simulated, isSurvey: true, weight: 0 }]
        : [simulated];
    }),
  );
}
