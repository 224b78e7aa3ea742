import { sumOf } from "@clanmelee/engine";
import { finishIfComplete } from "@clanmelee/grading";
import { dueChecks, enqueueChecks, enqueueRounds, planOf, PRIORITIES, priorityOf, UNDER_WAY } from "@clanmelee/store";
import type { WorkerContext } from "./context.ts";

/** A cancelled evaluation leaves its jobs behind. Skipping more than this many one by one would hold up the next. */
const MAX_SURPLUS_JOBS = 500;

async function sweepChecks({ store }: WorkerContext): Promise<void> {
  const queued = await store.checks.size();
  const due = await dueChecks(store.db);
  if (queued < due.length) await enqueueChecks(store, due);
}

/** Each priority is counted apart, or the surplus jobs of a low one could hide that a final's are lost. */
async function sweepRounds({ store }: WorkerContext): Promise<void> {
  const [total, sizes] = [await store.rounds.size(), await store.rounds.sizeByPriority(PRIORITIES)];
  const underWay = await store.db.evaluation.findMany({
    where: UNDER_WAY,
    orderBy: { createdAt: "asc" },
    include: { rounds: { select: { round: true } } },
  });
  for (const evaluation of underWay) await finishIfComplete(store.db, evaluation);

  const groups = PRIORITIES.map((priority) => {
    const evaluations = underWay.filter((evaluation) => priorityOf(evaluation) === priority);
    const unplayed = sumOf(evaluations, ({ roundCount, rounds }) => roundCount - rounds.length);
    return { evaluations, unplayed, queued: sizes[priority] ?? 0 };
  });
  const surplus = total - sumOf(groups, ({ queued, unplayed }) => Math.min(queued, unplayed));
  const mustDrain = surplus > MAX_SURPLUS_JOBS;
  if (mustDrain) await store.rounds.drain();

  const incomplete = groups.filter(({ queued, unplayed }) => mustDrain || queued < unplayed);
  for (const evaluation of incomplete.flatMap(({ evaluations }) => evaluations)) {
    const played = new Set(evaluation.rounds.map(({ round }) => round));
    const missing = planOf(evaluation).filter(({ round }) => !played.has(round));
    await enqueueRounds(store, evaluation, missing);
  }
}

/**
 * Enqueues whatever work the database has and the queues have lost, or never got. It compares counts first, because
 * every worker sweeps, and enqueuing thousands of jobs again would slow the queue.
 */
export async function sweep(context: WorkerContext): Promise<void> {
  await sweepChecks(context);
  await sweepRounds(context);
}
