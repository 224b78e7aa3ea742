import { MEGABYTE, sumOf, withHeadroom, type RoundPlan, type Usage } from "@clanmelee/engine";
import { formatCount, formatTier } from "@clanmelee/engine/wording";
import { largestMemoryMb, type Capacity } from "@clanmelee/store";
import type { Forecast } from "./schemas.ts";
import type { Tier } from "./tiers.ts";

/** Where an entrant sat out, `peakMb` is what would have let it play. */
export type Measured = Pick<RoundPlan, "tier" | "cost"> & Usage;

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
  return (
    `A round may need ${formatCount(needed)} MB, and no worker has more than ${formatCount(largestMemoryMb(workers))} MB. ` +
    `The final can be played, but the entrants that hold most may have to sit out in these tiers: ` +
    `${tooLarge.map(({ tier }) => formatTier(tier)).join(", ")}. So that all can play, give a worker ` +
    `--memory ${withHeadroom(needed * MEGABYTE)} on a machine that has it, or make those tiers smaller.`
  );
}

export function forecastOf(planned: Tier[], measured: Measured[], workers: Capacity[]): Forecast {
  const tiers = planned.map((one) => {
    const peaks = measured.filter(({ tier }) => tier === one.tier).map(({ peakMb }) => peakMb);
    const memoryMb = Math.max(one.memoryMb, ...peaks);
    const fits = workers.length > 0 ? memoryMb <= largestMemoryMb(workers) : null;
    return { tier: one.tier, rounds: one.plans.length, memoryMb, fits, secondsEach: secondsEachOf(one, measured) };
  });
  // Memory may leave cores idle. A tier that does not fit is reckoned as if one round at a time just did.
  const atOnce = (memoryMb: number): number =>
    sumOf(workers, (worker) => Math.min(worker.jobs, Math.floor(worker.memoryMb / memoryMb))) || 1;
  const shared = sumOf(tiers, ({ rounds, secondsEach, memoryMb }) => (rounds * (secondsEach ?? 0)) / atOnce(memoryMb));
  const longest = Math.max(...tiers.map(({ secondsEach }) => secondsEach ?? 0));
  const seconds = measured.length > 0 && workers.length > 0 ? Math.ceil(Math.max(shared, longest)) : null;
  return { workers, tiers, seconds, remedy: remedyFor(tiers, workers) };
}
