import type { RoundRecord, Standing, Usage } from "@clanmelee/engine";
import type { Evaluation, Prisma } from "../generated/client.ts";
import type { Database } from "./database.ts";
import { EVALUATION_KINDS } from "./evaluation-kinds.ts";
import { planOf } from "./json-columns.ts";
import type { Store } from "./store.ts";
import { storable } from "./text.ts";

export const UNDER_WAY = { status: { in: ["queued", "running"] } } satisfies Prisma.EvaluationWhereInput;
export const NOT_ENDED = { status: { in: ["waiting", "queued", "running"] } } satisfies Prisma.EvaluationWhereInput;

type Ending =
  { status: "done"; standings: Standing[] } | { status: "failed"; failure: string } | { status: "cancelled" };

export const priorityOf = ({ kind }: Pick<Evaluation, "kind">): number => EVALUATION_KINDS[kind].priority;

/** These are the priorities that rounds can have, from the highest to the lowest. */
export const PRIORITIES = [...new Set(Object.values(EVALUATION_KINDS).map(({ priority }) => priority))].sort(
  (a, b) => a - b,
);

/** The costliest rounds go first, so that no core is left alone with a long round at the end. */
export function enqueueRounds(store: Store, evaluation: Evaluation, plans = planOf(evaluation)): Promise<void> {
  const jobs = plans.toSorted((a, b) => b.cost - a.cost).map(({ round }) => ({ evaluationId: evaluation.id, round }));
  return store.rounds.enqueue(jobs, priorityOf(evaluation));
}

/** It is idempotent, because a round may be played twice. The first record is kept. */
export async function saveRound(db: Database, evaluationId: string, record: RoundRecord, usage?: Usage): Promise<void> {
  const { details, logs, ...summary } = record;
  await db.round.createMany({
    data: {
      evaluationId,
      round: record.round,
      summaryJson: JSON.stringify(summary),
      detailsJson: JSON.stringify(details ?? null),
      logsJson: JSON.stringify(logs),
      ...usage,
    },
    skipDuplicates: true,
  });
}

/** Returns false, and changes nothing, if the evaluation has ended already. */
export async function endEvaluation(db: Prisma.TransactionClient, id: string, ending: Ending): Promise<boolean> {
  const { count } = await db.evaluation.updateMany({
    where: { id, ...NOT_ENDED },
    data: {
      status: ending.status,
      endedAt: new Date(),
      standingsJson: ending.status === "done" ? JSON.stringify(ending.standings) : null,
      failure: ending.status === "failed" ? storable(ending.failure) : null,
    },
  });
  return count > 0;
}
