import { sumOf } from "@clanmelee/engine";
import { dueChecks, finishIfComplete, offerChecks, offerRounds, planOf, queueOf, UNDER_WAY } from "@clanmelee/store";
import type { WorkerContext } from "./context.ts";

/** A cancelled evaluation leaves its jobs behind. Skipping more than this many one by one would hold up the next. */
const MAX_SURPLUS_JOBS = 500;

async function sweepChecks({ store }: WorkerContext): Promise<void> {
  const queued = await store.checks.size();
  const due = await dueChecks(store.db);
  if (queued < due.length) await offerChecks(store, due);
}

async function sweepRounds({ store }: WorkerContext, queue: typeof store.rounds): Promise<void> {
  const queued = await queue.size();
  const underWay = await store.db.evaluation.findMany({
    where: UNDER_WAY,
    orderBy: { createdAt: "asc" },
    include: { rounds: { select: { round: true } } },
  });
  const evaluations = underWay.filter((evaluation) => queueOf(store, evaluation) === queue);
  for (const evaluation of evaluations) await finishIfComplete(store.db, evaluation);

  const unplayed = sumOf(evaluations, ({ roundCount, rounds }) => roundCount - rounds.length);
  if (queued > unplayed + MAX_SURPLUS_JOBS) await queue.drain();
  else if (queued >= unplayed) return;
  for (const evaluation of evaluations) {
    const played = new Set(evaluation.rounds.map(({ round }) => round));
    const missing = planOf(evaluation).filter(({ round }) => !played.has(round));
    await offerRounds(store, evaluation, missing);
  }
}

/**
 * Gives the queues whatever work the database has and they have lost, or never got. It compares counts first, because
 * every worker sweeps, and offering thousands of jobs again would slow the queue.
 */
export async function sweep(context: WorkerContext): Promise<void> {
  await sweepChecks(context);
  for (const queue of [context.store.rounds, context.store.sparringRounds]) await sweepRounds(context, queue);
}
