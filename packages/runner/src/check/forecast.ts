import { isLimitFault, type FaultKind } from "@clanmelee/engine";
import type { Step } from "./exercise.ts";

/** A trial's fault in play may come up at any plan of its size, unless inspections find it and so can tell which. */
function isSeenOnlyInPlay({ plan, result }: Step, steps: Step[]): boolean {
  const fault = result?.fault;
  if (!fault?.turn) return false;
  return !steps.some(
    (step) => step.method === "inspect" && step.plan.cost === plan.cost && step.result?.fault?.kind === fault.kind,
  );
}

/**
 * The faults that an evaluation is likely to show, in rounds made up from the steps by their weight. An inspected round
 * has the fault of its inspection, or else the one that came up in play in the nearest trial. A round that the check did not
 * reach is at least as large as the one that stopped it.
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
