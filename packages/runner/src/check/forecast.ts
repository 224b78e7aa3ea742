import type { FaultKind } from "@clanmelee/engine";
import type { Step, StepResult } from "./exercise.ts";

/**
 * The faults that an evaluation is likely to show, with one round for each inspection. A round has the fault of its
 * inspection, or else the one that came up in play in the nearest trial. A round that the check did not reach is at
 * least as large as one that timed out.
 */
export function forecastFaults(steps: Step[], results: StepResult[]): (FaultKind | undefined)[] {
  const trials = results.filter((result) => result.method === "play");
  const inspections = results.filter((result) => result.method === "inspect");
  return steps
    .filter((step) => step.method === "inspect")
    .map(({ plan }, index) => {
      const trial = trials.find((played) => played.plan.tier === plan.tier);
      const inspection = inspections[index];
      if (!inspection) return trial ? trial.fault?.kind : "timeout";
      const inPlay = (trial ?? trials.at(-1))?.fault;
      return inspection.fault?.kind ?? (inPlay?.turn ? inPlay.kind : undefined);
    });
}
