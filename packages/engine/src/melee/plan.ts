import type { RoundPlan } from "../game.ts";
import { deriveRandom, deriveSeed } from "../seeds.ts";
import type { MeleeSettings } from "./settings.ts";

export interface MeleePlan extends RoundPlan {
  /** Each clan's budget. */
  hitPoints: number;
  /** Ids are drawn from at least this many, even if there are fewer clans. */
  clanIds?: number;
  /** This is set for a check's run that only looks at the members. */
  isSurvey?: boolean;
}

/** Starting a round's isolates takes about as long as playing this many hit points. */
const SET_UP_COST = 300_000;
const INTRODUCTION_BUDGET = 10_000;
const SHORT_PLAN = { largestBudget: 100_000, budgets: 4, repeat: 5 };

/** Returns how far a round's budget may be from its base. */
export const spreadOf = (base: number): number => Math.floor(base / 20);

export function planAt(round: number, seed: string, base: number, hitPoints: number): MeleePlan {
  return { round, seed, tier: String(base), cost: hitPoints + SET_UP_COST, hitPoints };
}

/** A round's seed comes from its base budget, not its number, so that one tier can be replayed without the others. */
export function planRounds(seed: string, settings: MeleeSettings): MeleePlan[] {
  const planned = new Map<number, number>();
  const bases = settings.hitPoints.flatMap((base) => Array<number>(settings.repeat).fill(base));
  return bases.map((base, index) => {
    const repetition = (planned.get(base) ?? 0) + 1;
    planned.set(base, repetition);
    const roundSeed = deriveSeed(seed, "round", base, repetition);
    const spread = spreadOf(base);
    const hitPoints = base - spread + deriveRandom(roundSeed, "budget").below(2 * spread + 1);
    return planAt(index + 1, roundSeed, base, hitPoints);
  });
}

export function shorten(settings: MeleeSettings): MeleeSettings {
  const { largestBudget, budgets, repeat } = SHORT_PLAN;
  const capped = new Set(settings.hitPoints.map((budget) => Math.min(budget, largestBudget)));
  return { ...settings, hitPoints: [...capped].slice(0, budgets), repeat: Math.min(settings.repeat, repeat) };
}

export function assignClanIds({ seed, clanIds = 0 }: MeleePlan, clans: number): number[] {
  return deriveRandom(seed, "clan ids").permutation(Math.max(clans, clanIds));
}

export function planIntroduction(): MeleePlan {
  return planAt(1, "introduction", INTRODUCTION_BUDGET, INTRODUCTION_BUDGET);
}
