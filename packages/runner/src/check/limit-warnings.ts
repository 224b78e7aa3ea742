// Warnings for a bot that kept to its limits in the check, but might not in an evaluation.
import { expectedRoundBytes, MEGABYTE, memoryOptionFor, type Entrant, type Problem } from "@clanmelee/engine";
import { formatCount, formatTier } from "@clanmelee/engine/wording";
import { mostBytesWithin } from "@clanmelee/sandbox";
import type { Pool } from "../pool.ts";
import { didNotFit, type CheckOptions, type Rules } from "../prepare.ts";
import { runStep, type Step } from "./steps.ts";

const WARN_ABOVE = 0.5;

const warning = (kind: string, message: string): Problem[] => [{ kind, severity: "warning", message }];
const inMb = (bytes: number): string => `${formatCount(Math.round(bytes / MEGABYTE))} MB`;

function where(steps: Step[], { plan }: Step): string {
  return steps.every((step) => step.plan.tier === plan.tier) ? "In a trial" : `In the tier ${formatTier(plan.tier)}`;
}

/** Returns the steps that used enough for a warning, with the highest use first. */
function nearLimit(steps: Step[], shareOf: (step: Step) => number): Step[] {
  const close = steps.filter((step) => step.result && !step.result.fault && shareOf(step) > WARN_ABOVE);
  return close.sort((a, b) => shareOf(b) - shareOf(a));
}

function cpuWarning({ game }: Rules, steps: Step[]): Problem[] {
  // What an inspection asks after turn 0 is no part of any round.
  const shareOf = ({ method, result }: Step): number => result!.use[method === "play" ? "cpu" : "cpuBeforePlay"];
  const [step] = nearLimit(steps, shareOf);
  if (!step) return [];
  return warning(
    "slow",
    `${where(steps, step)} the ${game.noun} used ${Math.round(100 * shareOf(step))}% of a CPU budget. On a slower ` +
      "machine or in a longer round it may run out of time, which forfeits the round. Look for work that is repeated.",
  );
}

/** What was measured includes garbage, so a step of each tier is run again under a lower limit to see what it needs. */
async function findLarge(steps: Step[], failsAtHalf: (step: Step) => Promise<boolean>): Promise<Step | undefined> {
  const suspects = nearLimit(steps, ({ result }) => result!.use.memory);
  for (const [step] of Map.groupBy(suspects, ({ plan }) => plan.tier).values()) {
    if (await failsAtHalf(step!)) return step;
  }
  return undefined;
}

function memoryWarning(rules: Rules, steps: Step[], step: Step | undefined): Problem[] {
  if (!step) return [];
  const { game, settings } = rules;
  return warning(
    "large",
    `${where(steps, step)} the ${game.noun} used more than half of its ${inMb(game.memoryLimitBytes(step.plan, settings))} ` +
      "of memory. In a longer round it may run out, which forfeits the round. Keep fewer or smaller objects.",
  );
}

function tooLargeWarning(pool: Pool, { game, settings }: Rules, steps: Step[]): Problem[] {
  const step = steps.find(({ isTooLarge }) => isTooLarge);
  if (!step) return [];
  const limitBytes = game.memoryLimitBytes(step.plan, settings);
  const needed = expectedRoundBytes(game, step.plan, [0]) + mostBytesWithin(limitBytes);
  return warning(
    "too-large",
    `${where(steps, step)} the ${game.noun} needs more than the ${inMb(pool.memoryBytes)} of memory that rounds may use ` +
      "here, so the check stopped there. It would sit such rounds out: that costs no marks, but it cannot win them. " +
      `Keep fewer or smaller objects. Its own limit there is ${inMb(limitBytes)}, and to give it all of that ` +
      `takes --memory ${memoryOptionFor(Math.max(needed, pool.memoryBytes + 1))}.`,
  );
}

export async function limitWarnings(
  pool: Pool,
  rules: Rules,
  entrant: Entrant,
  steps: Step[],
  options: CheckOptions,
): Promise<Problem[]> {
  const hasHad = (kind: string): boolean => steps.some(({ result }) => result?.fault?.kind === kind);
  const failsAtHalf = (step: Step): Promise<boolean> =>
    runStep(pool, rules, entrant, step, { ...options, memoryShare: WARN_ABOVE }).then(
      ({ fault }) => fault?.kind === "memory",
      (error: unknown) => didNotFit(error, options) || Promise.reject(error),
    );
  const tooLarge = tooLargeWarning(pool, rules, steps);
  const large = hasHad("memory") || tooLarge.length > 0 ? undefined : await findLarge(steps, failsAtHalf);
  return [...(hasHad("timeout") ? [] : cpuWarning(rules, steps)), ...tooLarge, ...memoryWarning(rules, steps, large)];
}
