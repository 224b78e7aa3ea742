import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { SetUp } from "../../test/support/deployment.ts";
import type { Harness, FaultContext } from "./harness.ts";

/** Times in milliseconds, of which the worst is reported, and things that are counted. */
export type Measurements = Record<string, number | boolean>;

export interface Scenario {
  setUp: SetUp;
  /** CI runs it. */
  isQuick?: boolean;
  /** Its data lies on a small file system of its own. */
  hasSmallDisk?: boolean;
  /** Throws if a promise of the platform is broken. */
  run: (harness: Harness) => Promise<Measurements>;
}

const RESUME_WITHIN_MS = 30_000;

export function within(limitMs: number, tookMs: number, what: string): number {
  assert(tookMs < limitMs, `${what} took ${Math.round(tookMs)} ms, and may take ${limitMs}.`);
  return tookMs;
}

/** Waits until the condition holds, and returns how long that took. */
export async function until(what: string, holds: () => boolean | Promise<boolean>): Promise<number> {
  const started = performance.now();
  while (!(await holds())) {
    within(60_000, performance.now() - started, `Waiting until ${what}`);
    await sleep(20);
  }
  return performance.now() - started;
}

export async function measureRecovery(
  harness: Harness,
  fault: (context: FaultContext) => Promise<void>,
): Promise<Measurements> {
  const { recoveryMs, stallMs, slowestAnswerMs, wasUnderWay } = await harness.runWithFault(fault);
  return {
    "in mid-evaluation": wasUnderWay,
    "resumed after": within(RESUME_WITHIN_MS, stallMs, "Resuming the evaluation"),
    "all done after": recoveryMs,
    "slowest answer": slowestAnswerMs,
  };
}
