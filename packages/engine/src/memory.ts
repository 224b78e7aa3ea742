// Estimates how much memory rounds will need, before they are played.
import type { Game, RoundPlan } from "./game.ts";
import { MEGABYTE } from "./units.ts";
import { formatCount, formatTier } from "./wording.ts";

const PROCESS_BYTES = 90 * MEGABYTE;
const ISOLATE_BYTES = 3 * MEGABYTE;
/** Estimates are rough, so advice asks for more than the estimate. */
const HEADROOM = 1.25;

/** Estimates the memory of a round's process from its entrants' footprints. */
export const expectedRoundBytes = (game: Game, plan: RoundPlan, footprints: number[]): number =>
  PROCESS_BYTES +
  (game.seatsPlayApart ? 1 : footprints.length) * ISOLATE_BYTES +
  game.expectedMemoryBytes(plan, footprints);

/** Rounds up to a value for `--memory`. */
export const memoryOptionFor = (bytes: number): number => 100 * Math.ceil(bytes / MEGABYTE / 100);

export const withHeadroom = (expectedBytes: number): number => memoryOptionFor(HEADROOM * expectedBytes);

/** Rounds of one tier are alike, so this one stands for them. */
export const costliestOf = (plans: RoundPlan[]): RoundPlan =>
  plans.reduce((most, plan) => (plan.cost > most.cost ? plan : most));

/**
 * Whether the round fits once its unusually large entrants sit out. A class that would not fit even if nobody were
 * larger than its middle entrant is too large itself, and leaving some out would make the result meaningless.
 */
export function canBeMadeToFit(game: Game, plan: RoundPlan, footprints: number[], capacityBytes: number): boolean {
  const usual = footprints.toSorted((a, b) => a - b)[(footprints.length - 1) >> 1] ?? 0;
  const capped = footprints.map((footprint) => Math.min(footprint, usual));
  return expectedRoundBytes(game, plan, capped) <= capacityBytes;
}

/** Returns the positions of the entrants that are expected to be too large for the round. */
export function expectedToSitOut(game: Game, plan: RoundPlan, footprints: number[], capacityBytes: number): number[] {
  const staying = [...footprints.keys()].sort((a, b) => footprints[a]! - footprints[b]!);
  const bytes = (): number =>
    expectedRoundBytes(
      game,
      plan,
      staying.map((position) => footprints[position]!),
    );
  const out: number[] = [];
  while (staying.length > 0 && bytes() > capacityBytes) out.push(staying.pop()!);
  return out;
}

/** Explains why these rounds do not fit in this much memory, or returns undefined if they do. */
export function describeShortage(
  game: Game,
  plans: RoundPlan[],
  footprints: number[],
  capacityBytes: number,
): string | undefined {
  const tooLarge = Array.from(Map.groupBy(plans, ({ tier }) => tier).values(), costliestOf).filter(
    (plan) => !canBeMadeToFit(game, plan, footprints, capacityBytes),
  );
  if (tooLarge.length === 0) return undefined;
  const bytes = Math.max(...tooLarge.map((plan) => expectedRoundBytes(game, plan, footprints)));
  const [needed, offered] = [bytes, capacityBytes].map((figure) => formatCount(Math.round(figure / MEGABYTE)));
  return (
    `A round of these ${formatCount(footprints.length)} ${game.noun}s is expected to need ${needed} MB of memory, and ` +
    `rounds may use only ${offered} MB. Give --memory ${withHeadroom(bytes)} on a machine that has it, or change the ` +
    `settings so that these tiers are smaller or left out: ${tooLarge.map(({ tier }) => formatTier(tier)).join(", ")}.`
  );
}
