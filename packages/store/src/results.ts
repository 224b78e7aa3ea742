import { buildResult, type EvaluationResult, type PlayedEvaluation, type Standing } from "@clanmelee/engine";
import type { Evaluation } from "../generated/client.ts";
import type { Database } from "./database.ts";
import { settingsOf, standingsOf, summaryOf, type MarkedStanding } from "./json-columns.ts";
import { JOIN_ACCOUNT, type Person } from "./people.ts";

export interface StoredEntrant {
  name: string;
  opponent: boolean;
  /** Null for an opponent. */
  submission: { id: string; owner: Pick<Person, "id" | "enrolmentId" | "name"> & { knownAs: string | null } } | null;
}

interface StoredEvaluation extends PlayedEvaluation {
  entrants: StoredEntrant[];
}

/** In line-up order. Every reader of a result needs this, and nested relations would take Prisma five queries. */
export function readEntrants(db: Database, evaluationId: string): Promise<StoredEntrant[]> {
  return db.$queryRaw`
    SELECT n.name, s.id IS NULL AS opponent, CASE WHEN s.id IS NOT NULL THEN
      json_build_object('id', s.id, 'owner',
        json_build_object('id', coalesce(a.id, e.id), 'enrolmentId', e.id, 'name', coalesce(e.name, a.name),
          'knownAs', CASE WHEN e.name IS NULL THEN coalesce(a.email, a.login)
            ELSE coalesce(e.email, e.login, e."studentNumber") END))
    END AS submission
    FROM "Entry" n
    LEFT JOIN "Submission" s ON s.id = n."submissionId"
    LEFT JOIN "ParticipantMember" m ON m."participantId" = s."participantId"
    LEFT JOIN "Enrolment" e ON e.id = m."enrolmentId" ${JOIN_ACCOUNT}
    WHERE n."evaluationId" = ${evaluationId}::uuid
    ORDER BY n.position`;
}

/** The line-up, with all rounds played so far or only the one given. */
export async function readPlayed(db: Database, evaluation: Evaluation, round?: number): Promise<StoredEvaluation> {
  const evaluationId = evaluation.id;
  const rounds = await db.round.findMany({ where: { evaluationId, round }, select: { summaryJson: true } });
  return {
    seed: evaluation.seed,
    bonus: settingsOf(evaluation).bonus,
    entrants: await readEntrants(db, evaluationId),
    records: rounds.map((row) => summaryOf(row)),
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
  return standingsOf(evaluation) ?? resultOf(await readPlayed(db, evaluation), () => false).standings;
}
