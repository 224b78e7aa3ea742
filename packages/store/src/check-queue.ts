// This file decides which uploads are checked when. A student has at most one current upload in a tournament, and those
// are checked in the order of their arrival. Uploads that a newer version has superseded are checked last, one at a time.
import { Prisma, type Submission } from "../generated/client.ts";
import type { Database } from "./database.ts";
import { kindsWhere } from "./evaluation-kinds.ts";
import { UNDER_WAY } from "./evaluations.ts";
import { IS_STUDENTS_WORK } from "./participants.ts";
import type { Store } from "./store.ts";

const RETRY_FAILED_AFTER_MS = 5 * 60_000;

/**
 * This places checks among the priorities of the evaluation kinds. A current upload's check interrupts the rounds with a
 * greater number, and shares the cores with all others. A superseded upload's check waits until those others have ended.
 */
export const CHECK_PRIORITY = 3;

/** The submission `s` becomes current again if the newer ones are rejected. Late work cannot replace it in a final. */
const IS_SUPERSEDED = Prisma.sql`EXISTS (
  SELECT FROM "Submission" n WHERE n."participantId" = s."participantId"
    AND n.precedence > s.precedence AND n.status <> 'rejected' AND (s.late OR NOT n.late))`;

interface Waiting {
  id: string;
  isSuperseded: boolean;
}

/** Lists them in order, leaving out for a while any that the platform has just failed to check. */
function waitingChecks(db: Database, condition: Prisma.Sql = Prisma.sql`true`): Promise<Waiting[]> {
  return db.$queryRaw`
    SELECT s.id, ${IS_SUPERSEDED} AS "isSuperseded" FROM "Submission" s
    WHERE s.status = 'checking' AND ${condition}
      AND (s."checkFailedAt" IS NULL OR s."checkFailedAt" < ${new Date(Date.now() - RETRY_FAILED_AFTER_MS)})
    ORDER BY 2, s.precedence`;
}

/**
 * Lists the uploads to check now: all the current ones, or else one that is superseded. A priority in the queue of checks
 * would not do for those, because it could not keep one student's many uploads from taking cores from a final.
 */
export async function dueChecks(db: Database): Promise<string[]> {
  const waiting = await waitingChecks(db);
  const current = waiting.filter(({ isSuperseded }) => !isSuperseded);
  if (current.length > 0 || waiting.length === 0) return current.map(({ id }) => id);
  const outranking = { ...UNDER_WAY, ...kindsWhere(({ priority }) => priority <= CHECK_PRIORITY) };
  return (await db.evaluation.count({ where: outranking })) > 0 ? [] : [waiting[0]!.id];
}

/** Returns undefined unless this upload is to be checked now. */
export async function findDueCheck(db: Database, id: string): Promise<Waiting | undefined> {
  const [waiting] = await waitingChecks(db, Prisma.sql`s.id = ${id}::uuid`);
  return !waiting?.isSuperseded || (await dueChecks(db)).includes(id) ? waiting : undefined;
}

export const enqueueChecks = ({ checks }: Pick<Store, "checks">, ids: string[]): Promise<void> =>
  checks.enqueue(ids.map((submissionId) => ({ submissionId })));

/** Places count from 1, and include the checks that are running. It is null unless the submission waits for its turn. */
export async function placeInQueue(
  db: Database,
  { id, status }: Pick<Submission, "id" | "status">,
): Promise<number | null> {
  if (status !== "checking") return null;
  return (await waitingChecks(db)).findIndex((waiting) => waiting.id === id) + 1 || null;
}

/**
 * The uploads whose verdicts can still change who plays in the tournament's final. The cast keeps a planner without
 * statistics from scanning the index on the status for each row.
 */
export function checksBeforeFinal(
  db: Prisma.TransactionClient,
  tournamentId: string,
): Promise<Pick<Submission, "id" | "enrolmentId" | "version">[]> {
  return db.$queryRaw`
    SELECT s.id, s."enrolmentId", s.version FROM "Submission" s
    WHERE s."tournamentId" = ${tournamentId}::uuid AND s.status = 'checking' AND NOT s.late AND ${IS_STUDENTS_WORK}
      AND NOT EXISTS (SELECT FROM "Submission" n WHERE n."participantId" = s."participantId"
        AND n.precedence > s.precedence AND n.status::text = 'accepted' AND NOT n.late)`;
}
