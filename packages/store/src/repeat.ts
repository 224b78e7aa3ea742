import type { Logger } from "pino";

/** Runs a chore at intervals, never twice at once. A failure is logged. Disposing waits for a run under way. */
export function repeat(
  name: string,
  everyMs: number,
  chore: () => Promise<unknown>,
  log: Pick<Logger, "warn">,
): AsyncDisposable {
  let running: Promise<unknown> | undefined;
  const timer = setInterval(() => {
    running ??= chore()
      .catch((error: unknown) => log.warn(error, `${name} failed.`))
      .finally(() => (running = undefined));
  }, everyMs);
  return {
    async [Symbol.asyncDispose]() {
      clearInterval(timer);
      await running;
    },
  };
}
