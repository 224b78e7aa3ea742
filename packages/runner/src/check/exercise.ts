import type { Entrant, Fault, RoundPlan } from "@clanmelee/engine";
import { readSparringPartner } from "../built-files.ts";
import type { Pool } from "../pool.ts";
import type { Rules } from "../prepare.ts";

export interface Step {
  method: "play" | "inspect";
  plan: RoundPlan;
}

export interface StepResult extends Step {
  value: unknown;
  fault: Fault | undefined;
  output: string;
}

/** These smallest trials are all played whatever happens, so that one bad budget does not get an upload rejected. */
const OPENING_TRIALS = 3;
const SPARRING_PARTNERS = 2;

export function planSteps({ game, settings }: Rules): Step[] {
  const trials = game.examiner.planTrials(settings).map((plan): Step => ({ method: "play", plan }));
  const inspections = game.examiner.planInspections(settings).map((plan): Step => ({ method: "inspect", plan }));
  const rest = [...inspections, ...trials.slice(OPENING_TRIALS)].sort((a, b) => a.plan.cost - b.plan.cost);
  return [...trials.slice(0, OPENING_TRIALS), ...rest];
}

/**
 * Runs the steps, from small to large, up to the first that times out. They run side by side, but the results are those
 * of running them in order, so a report does not depend on the number of cores.
 */
export async function exercise(
  pool: Pool,
  rules: Rules,
  entrant: Entrant,
  signal?: AbortSignal,
): Promise<StepResult[]> {
  const partner = { program: await readSparringPartner(rules.game), footprint: 0 };
  const steps = planSteps(rules);
  const opening = steps.slice(0, OPENING_TRIALS).filter((step) => step.method === "play").length;
  const stop = new AbortController();
  const stopped = signal ? AbortSignal.any([signal, stop.signal]) : stop.signal;

  const running = steps.map(async ({ method, plan }): Promise<StepResult> => {
    const entrants =
      method === "play" ? [entrant, ...Array<typeof partner>(SPARRING_PARTNERS).fill(partner)] : [entrant];
    const options = { urgent: true, signal: stopped, locateLimits: true };
    const { value, faults, logs } = await pool.run(method, { ...rules, plan, entrants }, options);
    const fault = faults.find((found) => found.entrant === 0 && (method === "play" || found.turn === 0));
    return { method, plan, value, fault, output: logs.find((log) => log.entrant === 0)?.text ?? "" };
  });
  const settled = Promise.allSettled(running);

  const results: StepResult[] = [];
  try {
    for (const result of running) {
      results.push(await result);
      if (results.length >= opening && results.some(({ fault }) => fault?.kind === "timeout")) break;
    }
    return results;
  } finally {
    stop.abort();
    await settled;
  }
}
