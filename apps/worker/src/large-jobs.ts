import { MEGABYTE } from "@clanmelee/engine";
import { CannotFitError } from "@clanmelee/runner";
import { largestMemoryMb, LeftToOthers, recentWorkers } from "@clanmelee/store";
import { LRUCache } from "lru-cache";
import type { WorkerContext } from "./context.ts";

const JOBS_REMEMBERED = 10_000;

/** Leaves what does not fit in this worker's memory to a worker that has more, or that had and may be restarting. */
export class LargeJobs {
  readonly #context: WorkerContext;
  /** A job that is left to others may come back many times before one of them is free. */
  readonly #didNotFit = new LRUCache<string, true>({ max: JOBS_REMEMBERED });

  constructor(context: WorkerContext) {
    this.#context = context;
  }

  /** `work` is told whether it must fit whole, and then throws a `CannotFitError` instead of making do. */
  async run<Result>(key: string, expectedBytes: number, work: (mustFit: boolean) => Promise<Result>): Promise<Result> {
    const { store, runner } = this.#context;
    if (largestMemoryMb(await recentWorkers(store.db)) * MEGABYTE <= runner.memoryBytes) return work(false);
    if (expectedBytes > runner.memoryBytes || this.#didNotFit.has(key)) throw new LeftToOthers();
    try {
      return await work(true);
    } catch (error) {
      if (!(error instanceof CannotFitError)) throw error;
      this.#didNotFit.set(key, true);
      throw new LeftToOthers();
    }
  }
}
