import {
  buildResult,
  type GameSettings,
  type PlayedEvaluation,
  type RoundPlan,
  type RoundRecord,
  type RoundSummary,
  type Standing,
} from "@clanmelee/engine";
import type { Evaluation, Prisma } from "../generated/client.ts";
import type { Database } from "./database.ts";
import type { Store } from "./store.ts";
import { fromJson, storable } from "./text.ts";

export const UNDER_WAY = { status: { in: ["queued", "running"] } } satisfies Prisma.EvaluationWhereInput;

export interface StoredEvaluation extends PlayedEvaluation {
  entrants: { name: string; submissionId: string; ownerId: string }[];
}

type Ending =
  { status: "done"; standings: Standing[] } | { status: "failed"; failure: string } | { status: "cancelled" };

/** The costliest go first, so that no core is left alone with a long round at the end. */
export function offerRounds(
  store: Store,
  evaluationId: string,
  plans: Pick<RoundPlan, "round" | "cost">[],
): Promise<void> {
  return store.rounds.offer(plans.toSorted((a, b) => b.cost - a.cost).map(({ round }) => ({ evaluationId, round })));
}

/** The line-up, with all rounds played so far or only the one given. */
export async function readPlayed(db: Database, evaluation: Evaluation, round?: number): Promise<StoredEvaluation> {
  const evaluationId = evaluation.id;
  const entries = await db.entry.findMany({
    where: { evaluationId },
    orderBy: { position: "asc" },
    include: { submission: { select: { ownerId: true } } },
  });
  const rounds = await db.round.findMany({ where: { evaluationId, round }, select: { summaryJson: true } });
  return {
    seed: evaluation.seed,
    bonus: fromJson<GameSettings>(evaluation.settingsJson).bonus,
    entrants: entries.map(({ name, submissionId, submission }) => ({ name, submissionId, ...submission })),
    records: rounds.map(({ summaryJson }) => fromJson<RoundSummary>(summaryJson)),
  };
}

export async function readStandings(db: Database, evaluation: Evaluation): Promise<Standing[]> {
  if (evaluation.standingsJson !== null) return fromJson(evaluation.standingsJson);
  return buildResult(await readPlayed(db, evaluation), () => false).standings;
}

/** A round may be played twice. The first record stands. */
export async function saveRound(db: Database, evaluationId: string, record: RoundRecord): Promise<void> {
  const { details, logs, ...summary } = record;
  await db.round.createMany({
    data: {
      evaluationId,
      round: record.round,
      summaryJson: JSON.stringify(summary),
      detailsJson: JSON.stringify(details ?? null),
      logsJson: JSON.stringify(logs),
    },
    skipDuplicates: true,
  });
}

/** False if it had ended already: the first ending stands. */
export async function endEvaluation(db: Database, id: string, ending: Ending): Promise<boolean> {
  const { count } = await db.evaluation.updateMany({
    where: { id, ...UNDER_WAY },
    data: {
      status: ending.status,
      endedAt: new Date(),
      standingsJson: ending.status === "done" ? JSON.stringify(ending.standings) : null,
      failure: ending.status === "failed" ? storable(ending.failure) : null,
    },
  });
  return count > 0;
}

/** Call it after a round's commit, not within: of two last rounds, at least one then counts them both. */
export async function finishIfComplete(db: Database, evaluation: Evaluation): Promise<void> {
  if ((await db.round.count({ where: { evaluationId: evaluation.id } })) < evaluation.roundCount) return;
  await endEvaluation(db, evaluation.id, { status: "done", standings: await readStandings(db, evaluation) });
}
