import { finishIfComplete, offerRounds, UNDER_WAY } from "@clanmelee/store";
import type { WorkerContext } from "./context.ts";
import { scheduleOf, WITH_GAME, type EvaluationWithGame } from "./schedule.ts";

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

/** A worker that cannot plan the rounds still offers them: another may play them, or else they fail with the cause. */
function plansOf(context: WorkerContext, evaluation: EvaluationWithGame): { round: number; cost: number }[] {
  try {
    return scheduleOf(context, evaluation).plans;
  } catch {
    return Array.from({ length: evaluation.roundCount }, (_, index) => ({ round: index + 1, cost: 0 }));
  }
}

async function sweepRounds(context: WorkerContext): Promise<void> {
  const { store } = context;
  const evaluations = await store.db.evaluation.findMany({
    where: UNDER_WAY,
    orderBy: { createdAt: "asc" },
    include: { ...WITH_GAME, rounds: { select: { round: true } } },
  });
  // While rounds wait, no core is idle, and offering thousands of them again would only slow the database.
  const isBusy = evaluations.length > 0 && (await store.rounds.hasWaitingJobs());
  for (const evaluation of evaluations) {
    await finishIfComplete(store.db, evaluation);
    if (isBusy) continue;
    const played = new Set(evaluation.rounds.map(({ round }) => round));
    const missing = plansOf(context, evaluation).filter(({ round }) => !played.has(round));
    await offerRounds(store, evaluation.id, missing);
  }
}

/** Gives the queues whatever work the database has and they have lost, or never got. */
export async function sweep(context: WorkerContext): Promise<void> {
  await sweepChecks(context);
  await sweepRounds(context);
}
