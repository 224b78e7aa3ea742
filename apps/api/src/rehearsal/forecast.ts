import { sumOf, type RoundPlan, type Usage } from "@clanmelee/engine";
import { formatCount, formatTier } from "@clanmelee/engine/wording";
import type { Capacity } from "@clanmelee/store";
import type { Forecast } from "./schemas.ts";

/** Rounds of one tier are alike. */
export interface Tier {
  tier: string;
  plans: RoundPlan[];
  memoryMb: number;
}

export type Measured = Pick<RoundPlan, "tier" | "cost"> & Usage;

/** Estimates of memory are rough, so a remedy asks for more. */
const HEADROOM = 1.25;

export const fitsOn = (workers: Capacity[], memoryMb: number): boolean =>
  workers.every((worker) => memoryMb <= worker.memoryMb);

/** From the tier's own rounds, or else in proportion to the costliest round that was played. */
function secondsEachOf({ tier, plans }: Tier, measured: Measured[]): number | null {
  const own = measured.filter((round) => round.tier === tier);
  const basis = own.length > 0 ? own : measured.toSorted((a, b) => b.cost - a.cost).slice(0, 1);
  if (basis.length === 0) return null;
  const pace = sumOf(basis, (round) => round.milliseconds) / sumOf(basis, (round) => round.cost);
  return (pace * sumOf(plans, (plan) => plan.cost)) / plans.length / 1000;
}

function remedyFor(tiers: Forecast["tiers"], workers: Capacity[]): string | null {
  if (workers.length === 0) return "No worker is running. Start `clanmelee worker`, or `clanmelee serve` with one.";
  const tooLarge = tiers.filter(({ fits }) => !fits);
  if (tooLarge.length === 0) return null;
  const needed = Math.max(...tooLarge.map(({ memoryMb }) => memoryMb));
  const offered = Math.min(...workers.map(({ memoryMb }) => memoryMb));
  return (
    `A round is expected to need ${formatCount(needed)} MB, and a worker has only ${formatCount(offered)} MB. ` +
    `Run every worker with --memory ${Math.ceil(needed * HEADROOM)} on a machine that has it, or change the settings ` +
    `so that these tiers are smaller or left out: ${tooLarge.map(({ tier }) => formatTier(tier)).join(", ")}.`
  );
}

export function forecastOf(planned: Tier[], measured: Measured[], workers: Capacity[]): Forecast {
  const tiers = planned.map((one) => {
    const peaks = measured.filter(({ tier }) => tier === one.tier).map(({ peakMb }) => peakMb);
    const memoryMb = Math.max(one.memoryMb, ...peaks);
    const fits = workers.length > 0 ? fitsOn(workers, memoryMb) : null;
    return { tier: one.tier, rounds: one.plans.length, memoryMb, fits, secondsEach: secondsEachOf(one, measured) };
  });
  // Memory may leave cores idle. A tier that does not fit is reckoned as if each worker just had room for one round.
  const atOnce = (memoryMb: number): number =>
    sumOf(workers, (worker) => Math.max(1, Math.min(worker.jobs, Math.floor(worker.memoryMb / memoryMb))));
  const shared = sumOf(tiers, ({ rounds, secondsEach, memoryMb }) => (rounds * (secondsEach ?? 0)) / atOnce(memoryMb));
  const longest = Math.max(...tiers.map(({ secondsEach }) => secondsEach ?? 0));
  const seconds = measured.length > 0 && workers.length > 0 ? Math.ceil(Math.max(shared, longest)) : null;
  return { workers, tiers, seconds, remedy: remedyFor(tiers, workers) };
}
