import { finishIfComplete, offerRounds, planOf, queueOf, UNDER_WAY } from "@clanmelee/store";
import type { WorkerContext } from "./context.ts";

const FAILED_CHECKS_REST_MS = 5 * 60_000;

async function sweepChecks({ store }: WorkerContext): Promise<void> {
  const rested = new Date(Date.now() - FAILED_CHECKS_REST_MS);
  const waiting = await store.db.submission.findMany({
    where: { status: "checking", OR: [{ checkFailedAt: null }, { checkFailedAt: { lt: rested } }] },
    orderBy: { createdAt: "asc" },
    select: { id: true },
  });
  await store.checks.offer(waiting.map(({ id }) => ({ submissionId: id })));
}

async function sweepRounds({ store }: WorkerContext): Promise<void> {
  const evaluations = await store.db.evaluation.findMany({
    where: UNDER_WAY,
    orderBy: { createdAt: "asc" },
    include: { rounds: { select: { round: true } } },
  });
  for (const evaluation of evaluations) await finishIfComplete(store.db, evaluation);
  for (const [queue, queued] of Map.groupBy(evaluations, (evaluation) => queueOf(store, evaluation))) {
    // While rounds wait, no core is idle, and offering thousands of them again would only slow the database.
    if (await queue.hasWaitingJobs()) continue;
    for (const evaluation of queued) {
      const played = new Set(evaluation.rounds.map(({ round }) => round));
      const missing = planOf(evaluation).filter(({ round }) => !played.has(round));
      await offerRounds(store, evaluation, missing);
    }
  }
}

/** Gives the queues whatever work the database has and they have lost, or never got. */
export async function sweep(context: WorkerContext): Promise<void> {
  await sweepChecks(context);
  await sweepRounds(context);
}
