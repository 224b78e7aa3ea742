// Reads the table `Change`, which triggers fill. LISTEN and NOTIFY would not pass PgBouncer in transaction mode.
import type { EvaluationKind } from "../generated/enums.ts";
import type { Database } from "./database.ts";

/** Far longer than any transaction lasts. */
const KEPT_FOR = "10 minutes";

/** A row that has been written, with whatever it belongs to. */
export interface Change {
  table: string;
  /** Those that an update changed. Empty for an insert or a delete. */
  columns: string[];
  accountId: string | null;
  courseId: string | null;
  enrolmentId: string | null;
  tournamentId: string | null;
  participantId: string | null;
  evaluationId: string | null;
  kind: EvaluationKind | null;
  areResultsPublished: boolean;
  areMarksPublished: boolean;
}

export interface ChangesSince {
  changes: Change[];
  /** For the next call. */
  snapshot: string;
}

/**
 * Lists what has been committed since an earlier call, and nothing the first time. It compares snapshots, because
 * transactions do not commit in the order of any number that they could draw.
 */
export async function readChanges(db: Database, since: string | null): Promise<ChangesSince> {
  const [found] = await db.$queryRaw<ChangesSince[]>`
    WITH written AS (
      SELECT DISTINCT "table", "columns", "accountId", "courseId", "enrolmentId", "tournamentId", "participantId",
        "evaluationId"
      FROM "Change"
      WHERE "transaction" >= pg_snapshot_xmin(${since}::pg_snapshot)::text::bigint
        AND "transaction" < pg_snapshot_xmax(pg_current_snapshot())::text::bigint
        AND NOT pg_visible_in_snapshot("transaction"::text::xid8, ${since}::pg_snapshot)
    ), placed AS (
      SELECT w."table", w."columns", w."accountId", w."evaluationId", v.kind,
        coalesce(w."courseId", t."courseId", e."courseId") AS "courseId",
        coalesce(m."enrolmentId", w."enrolmentId") AS "enrolmentId",
        coalesce(w."tournamentId", v."tournamentId") AS "tournamentId",
        coalesce(w."participantId", s."participantId") AS "participantId",
        t."publishedAt" IS NOT NULL AS "areResultsPublished",
        t."marksPublishedAt" IS NOT NULL AS "areMarksPublished"
      FROM written w
      LEFT JOIN "Evaluation" v ON v.id = w."evaluationId"
      LEFT JOIN "Submission" s ON s.id = v."submissionId"
      LEFT JOIN "Tournament" t ON t.id = coalesce(w."tournamentId", v."tournamentId")
      LEFT JOIN "ParticipantMember" m ON m."participantId" = coalesce(w."participantId", s."participantId")
      LEFT JOIN "Enrolment" e ON w."table" = 'Account' AND e."accountId" = w."accountId"
    )
    SELECT pg_current_snapshot()::text AS snapshot, coalesce(json_agg(placed), '[]') AS changes FROM placed`;
  return found!;
}

export async function deleteOldChanges(db: Database): Promise<void> {
  await db.$executeRaw`DELETE FROM "Change" WHERE "createdAt" < now() - ${KEPT_FOR}::interval`;
}
