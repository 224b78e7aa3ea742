import { isLimitFault, type FaultKind } from "@clanmelee/engine";
import type { Step } from "./steps.ts";

/**
 * A fault during a trial may occur in any round of that size, unless the inspections found it and so can tell in which.
 */
function isSeenOnlyInPlay({ plan, result }: Step, steps: Step[]): boolean {
  const fault = result?.fault;
  if (!fault?.turn) return false;
  return !steps.some(
    (step) => step.method === "inspect" && step.plan.cost === plan.cost && step.result?.fault?.kind === fault.kind,
  );
}

/**
 * Predicts an evaluation's faults, with as many rounds for each step as its weight says. An inspected round has the
 * fault of its inspection, or else the one that occurred during the nearest trial. A round that the check did not reach
 * is at least as large as the one that stopped the check.
 */
export function forecastFaults(steps: Step[]): (FaultKind | undefined)[] {
  const trials = steps.filter(({ method, result }) => method === "play" && result);
  const stoppedBy = steps.find(({ result }) => isLimitFault(result?.fault))?.result?.fault?.kind;
  return steps.flatMap(({ method, plan, weight, result }) => {
    if (method === "play") return Array<FaultKind | undefined>(weight).fill(result ? result.fault?.kind : stoppedBy);
    const trial = trials.find((played) => played.plan.tier === plan.tier);
    const nearest = trial ?? trials.at(-1);
    const played = nearest?.result?.fault?.kind;
    const inspected = result?.fault?.kind ?? (nearest && isSeenOnlyInPlay(nearest, steps) ? played : undefined);
    const guessed = trial ? played : stoppedBy;
    return Array<FaultKind | undefined>(weight).fill(result ? inspected : guessed);
  });
}
