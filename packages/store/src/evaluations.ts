import {
  buildResult,
  type EvaluationResult,
  type GameSettings,
  type PlayedEvaluation,
  type RoundPlan,
  type RoundRecord,
  type RoundSummary,
  type Standing,
  type Usage,
} from "@clanmelee/engine";
import type { Evaluation, Prisma } from "../generated/client.ts";
import type { Database } from "./database.ts";
import type { JobQueue } from "./job-queue.ts";
import type { RoundJob, Store } from "./store.ts";
import { fromJson, storable } from "./text.ts";

export const UNDER_WAY = { status: { in: ["queued", "running"] } } satisfies Prisma.EvaluationWhereInput;
export const NOT_ENDED = { status: { in: ["waiting", "queued", "running"] } } satisfies Prisma.EvaluationWhereInput;
export const NO_SPARRING = { kind: { not: "sparring" } } satisfies Prisma.EvaluationWhereInput;

export type PlannedRound = Pick<RoundPlan, "round" | "tier" | "cost">;
export type MarkedStanding = Standing & { opponent?: true };

export interface StoredEntrant {
  name: string;
  opponent: boolean;
  /** Null for an opponent. */
  submission: { id: string; owner: { id: string; name: string } } | null;
}

export interface StoredEvaluation extends PlayedEvaluation {
  entrants: StoredEntrant[];
}

type Ending =
  { status: "done"; standings: Standing[] } | { status: "failed"; failure: string } | { status: "cancelled" };

export const planOf = (evaluation: Evaluation): PlannedRound[] => fromJson(evaluation.planJson);

export const isSparring = (evaluation: Evaluation): boolean => evaluation.kind === "sparring";

export const queueOf = (store: Store, evaluation: Evaluation): JobQueue<RoundJob> =>
  isSparring(evaluation) ? store.sparringRounds : store.rounds;

/** The costliest go first, so that no core is left alone with a long round at the end. */
export function offerRounds(store: Store, evaluation: Evaluation, plans = planOf(evaluation)): Promise<void> {
  const jobs = plans.toSorted((a, b) => b.cost - a.cost).map(({ round }) => ({ evaluationId: evaluation.id, round }));
  return queueOf(store, evaluation).offer(jobs);
}

/** In line-up order. Every reader of a result needs this, and nested relations would take Prisma five queries. */
export function readEntrants(db: Database, evaluationId: string): Promise<StoredEntrant[]> {
  return db.$queryRaw`
    SELECT n.name, s.id IS NULL AS opponent, CASE WHEN s.id IS NOT NULL THEN
      json_build_object('id', s.id, 'owner', json_build_object('id', u.id, 'name', coalesce(m.name, u.name)))
    END AS submission
    FROM "Entry" n
    LEFT JOIN "Submission" s ON s.id = n."submissionId"
    LEFT JOIN "Tournament" t ON t.id = s."tournamentId"
    LEFT JOIN "User" u ON u.id = s."ownerId"
    LEFT JOIN "Membership" m ON m."courseId" = t."courseId" AND m."userId" = u.id
    WHERE n."evaluationId" = ${evaluationId}::uuid
    ORDER BY n.position`;
}

/** The line-up, with all rounds played so far or only the one given. */
export async function readPlayed(db: Database, evaluation: Evaluation, round?: number): Promise<StoredEvaluation> {
  const evaluationId = evaluation.id;
  const rounds = await db.round.findMany({ where: { evaluationId, round }, select: { summaryJson: true } });
  return {
    seed: evaluation.seed,
    bonus: fromJson<GameSettings>(evaluation.settingsJson).bonus,
    entrants: await readEntrants(db, evaluationId),
    records: rounds.map(({ summaryJson }) => fromJson<RoundSummary>(summaryJson)),
  };
}

/** Only opponents are marked, so that a result without them is exactly the command line's. */
export function resultOf(
  played: StoredEvaluation,
  maySeeSource: (entrant: number) => boolean,
): EvaluationResult & { standings: MarkedStanding[] } {
  const result = buildResult(played, maySeeSource);
  const opponents = new Set(played.entrants.filter(({ opponent }) => opponent).map(({ name }) => name));
  const mark = (row: Standing): MarkedStanding => (opponents.has(row.name) ? { ...row, opponent: true } : row);
  return { ...result, standings: result.standings.map(mark) };
}

export async function readStandings(db: Database, evaluation: Evaluation): Promise<MarkedStanding[]> {
  if (evaluation.standingsJson !== null) return fromJson(evaluation.standingsJson);
  return resultOf(await readPlayed(db, evaluation), () => false).standings;
}

/** A round may be played twice. The first record stands. */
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

/** False if it had ended already: the first ending stands. */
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

/** Call it after a round's commit, not within: of two last rounds, at least one then counts them both. */
export async function finishIfComplete(db: Database, evaluation: Evaluation): Promise<void> {
  if ((await db.round.count({ where: { evaluationId: evaluation.id } })) < evaluation.roundCount) return;
  await endEvaluation(db, evaluation.id, { status: "done", standings: await readStandings(db, evaluation) });
}
