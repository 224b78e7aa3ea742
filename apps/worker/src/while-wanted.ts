import { repeat } from "@clanmelee/store";
import type { Logger } from "pino";

const WATCH_EVERY_MS = 500;

/** Does the work, but stops it and gives undefined as soon as it is no longer wanted. */
export async function whileWanted<Result>(
  isWanted: () => Promise<boolean>,
  stopping: AbortSignal,
  log: Logger,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result | undefined> {
  const unwanted = new AbortController();
  const signal = AbortSignal.any([stopping, unwanted.signal]);
  const watch = async (): Promise<void> => {
    if (!(await isWanted())) unwanted.abort();
  };
  await using _watching = repeat("Watching a job", WATCH_EVERY_MS, watch, log);
  try {
    const result = await work(signal);
    // The signal that stops this process may have hit the work's child too, and spoilt the result.
    stopping.throwIfAborted();
    return result;
  } catch (error) {
    if (unwanted.signal.aborted) return undefined;
    throw error;
  }
}
