import { repeat, startHeartbeat } from "@clanmelee/store";
import { Checker } from "./check.ts";
import type { WorkerContext } from "./context.ts";
import { RoundPlayer } from "./round-player.ts";
import { sweep } from "./sweep.ts";

export type { WorkerContext };

const SWEEP_EVERY_MS = 5000;

/** Checks submissions and plays rounds until it is disposed, which hands unfinished jobs back. */
export async function startWorker(context: WorkerContext): Promise<AsyncDisposable> {
  const { store, runner, log } = context;
  await sweep(context);

  const checker = new Checker(context);
  const player = new RoundPlayer(context);
  const parts = [
    await startHeartbeat(store.db, runner, log),
    store.checks.consume(runner.jobs, (job, attempt) => checker.handle(job, attempt)),
    store.rounds.consume(runner.jobs, (job, attempt) => player.handle(job, attempt)),
    repeat("Sweeping for lost jobs", SWEEP_EVERY_MS, () => sweep(context), log),
  ];
  return {
    async [Symbol.asyncDispose]() {
      await Promise.all(parts.map(async (part) => part[Symbol.asyncDispose]()));
    },
  };
}
