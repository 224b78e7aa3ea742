import { isLimitFault, type Entrant, type Fault, type RoundPlan } from "@clanmelee/engine";
import type { LimitUse } from "@clanmelee/sandbox";
import { readSparringPartner } from "../built-files.ts";
import type { Pool, RunOptions } from "../pool.ts";
import { didNotFit, type CheckOptions, type Rules } from "../prepare.ts";

interface StepResult {
  value: unknown;
  fault: Fault | undefined;
  output: string;
  use: LimitUse;
}

export interface Step {
  method: "play" | "inspect";
  plan: RoundPlan;
  /** How many rounds of an evaluation it stands for. */
  weight: number;
  /** This is missing if the check stopped before this step. */
  result?: StepResult;
  /** This is set if the check stopped at this step, because it needs more memory than rounds may use here. */
  isTooLarge?: boolean;
}

/** These smallest trials are all played whatever happens, so that one bad budget does not get an upload rejected. */
const OPENING_TRIALS = 3;
const SPARRING_PARTNERS = 2;

function planSteps({ game: { examiner }, settings }: Rules): { opening: Step[]; rest: Step[] } {
  const trials = examiner.planTrials(settings).map((plan): Step => ({ method: "play", plan, weight: plan.weight }));
  const inspections = examiner
    .planInspections(settings)
    .map((plan): Step => ({ method: "inspect", plan, weight: plan.weight }));
  const rest = [...inspections, ...trials.slice(OPENING_TRIALS)].sort((a, b) => a.plan.cost - b.plan.cost);
  return { opening: trials.slice(0, OPENING_TRIALS), rest };
}

export async function runStep(
  pool: Pool,
  rules: Rules,
  entrant: Entrant,
  { method, plan, weight }: Step,
  options: RunOptions,
): Promise<StepResult> {
  const hasPartners = method === "play" && rules.game.examiner.sparringPartner !== undefined;
  const partner = hasPartners && { program: readSparringPartner(rules.game), footprint: 0 };
  const entrants = partner ? [entrant, ...Array<typeof partner>(SPARRING_PARTNERS).fill(partner)] : [entrant];
  const { value, faults, logs, use } = await pool.run(method, { ...rules, plan, entrants }, options);
  const fault = faults.find((found) => found.entrant === 0 && (method === "play" || weight > 0));
  return { value, fault, output: logs.find((log) => log.entrant === 0)?.text ?? "", use: use[0]! };
}

/**
 * Running out of time or memory is slow, and larger steps would do the same. That does not hold for a decision in an
 * inspection where a larger trial has passed: it is the fault of something that only some plans bring out.
 */
function stopsCheck({ method, plan, result }: Step, opening: Step[]): boolean {
  if (!result?.fault || !isLimitFault(result.fault)) return false;
  const hasLargerPassed = opening.some((trial) => trial.plan.cost > plan.cost && trial.result && !trial.result.fault);
  return !(method === "inspect" && result.fault.turn > 0 && hasLargerPassed);
}

/**
 * Runs the steps, from small to large, up to the first that stops the check. They run side by side, but the results
 * are those of running them in order, so a report does not depend on the number of cores.
 */
export async function runSteps(pool: Pool, rules: Rules, entrant: Entrant, options: CheckOptions): Promise<Step[]> {
  const { opening, rest } = planSteps(rules);
  const steps = [...opening, ...rest];
  const stop = new AbortController();
  const signal = options.signal ? AbortSignal.any([options.signal, stop.signal]) : stop.signal;
  const running = steps.map((step) => runStep(pool, rules, entrant, step, { ...options, signal }));
  const settled = Promise.allSettled(running);

  try {
    for (const [index, step] of steps.entries()) {
      if (index >= opening.length && steps.some((earlier) => stopsCheck(earlier, opening))) break;
      step.result = await running[index]!;
    }
    return steps;
  } catch (error) {
    if (!didNotFit(error, options)) throw error;
    steps.find(({ result }) => !result)!.isTooLarge = true;
    return steps;
  } finally {
    stop.abort();
    await settled;
  }
}
