import { AsyncLocalStorage } from "node:async_hooks";
import type { ChildProcess } from "node:child_process";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { setTimeout as sleep } from "node:timers/promises";

export interface ResourceLimits {
  cpuMs: number;
  memoryBytes: number;
}

/** The source made a compiler exceed its limits. */
export class LimitExceededError extends Error {
  readonly resource: "time" | "memory";

  constructor(resource: "time" | "memory") {
    super(`The compiler took too much ${resource}.`);
    this.resource = resource;
  }
}

const POLL_MS = 40;
/** Only a stuck or starved machine gets here, so this is never the package's fault. */
const GIVE_UP_MS = 120_000;

const starter = new AsyncLocalStorage<object>();

/** esbuild and TypeScript each start a native process and keep it private. This finds it, so that it can be stopped. */
export async function processStartedBy(start: () => Promise<unknown>): Promise<ChildProcess> {
  const spawned = Promise.withResolvers<ChildProcess>();
  const collect = (message: unknown): void => {
    const child = (message as { process: ChildProcess }).process;
    if (starter.getStore() === spawned) child.once("spawn", () => spawned.resolve(child)).once("error", spawned.reject);
  };
  subscribe("child_process", collect);
  try {
    starter.run(spawned, start).catch(spawned.reject);
    return await spawned.promise;
  } finally {
    unsubscribe("child_process", collect);
  }
}

export const hasEnded = (child: ChildProcess): boolean => (child.exitCode ?? child.signalCode) !== null;

async function watch(child: ChildProcess, limits: ResourceLimits, signal: AbortSignal): Promise<never> {
  const deadline = performance.now() + GIVE_UP_MS;
  let cpuAtStart: number | undefined;
  while (performance.now() < deadline) {
    await sleep(POLL_MS, undefined, { signal });
    if (hasEnded(child)) throw new Error("The compiler's process ended early.");
    const { default: usageOf } = await import("pidusage");
    const { ctime, memory } = await usageOf(child.pid!);
    cpuAtStart ??= ctime;
    if (memory > limits.memoryBytes) throw new LimitExceededError("memory");
    if (ctime - cpuAtStart > limits.cpuMs) throw new LimitExceededError("time");
  }
  throw new Error("The compiler did not answer. The machine may be overloaded.");
}

/** Returns the result of `work`, or throws once its process exceeds the limits. The caller then kills the process. */
export async function supervise<T>(child: ChildProcess, limits: ResourceLimits, work: Promise<T>): Promise<T> {
  const done = new AbortController();
  try {
    return await Promise.race([work, watch(child, limits, done.signal)]);
  } finally {
    done.abort();
  }
}
