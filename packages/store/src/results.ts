import {
  buildResult,
  type EvaluationResult,
  type GameSettings,
  type PlayedEvaluation,
  type RoundSummary,
  type Standing,
} from "@clanmelee/engine";
import type { Evaluation } from "../generated/client.ts";
import type { Database } from "./database.ts";
import { fromJson } from "./text.ts";

export type MarkedStanding = Standing & { opponent?: true };

export interface StoredEntrant {
  name: string;
  opponent: boolean;
  /** Null for an opponent. */
  submission: { id: string; owner: { id: string; name: string } } | null;
}

interface StoredEvaluation extends PlayedEvaluation {
  entrants: StoredEntrant[];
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
