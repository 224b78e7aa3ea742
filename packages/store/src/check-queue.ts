// Which uploads are checked when. A student has at most one current upload in a tournament, and those are checked in the
// order of their arrival. Uploads that a newer version has superseded are checked last, one at a time.
import { Prisma, type Submission } from "../generated/client.ts";
import type { Database } from "./database.ts";
import { NO_SPARRING, UNDER_WAY } from "./evaluations.ts";
import type { Store } from "./store.ts";

const FAILED_CHECKS_REST_MS = 5 * 60_000;

/** Of the submission `s`. It is current again if the newer ones are rejected. Late work cannot replace it in a final. */
const IS_SUPERSEDED = Prisma.sql`EXISTS (
  SELECT FROM "Submission" n WHERE n."tournamentId" = s."tournamentId" AND n."ownerId" = s."ownerId"
    AND n.precedence > s.precedence AND n.status <> 'rejected' AND (s.late OR NOT n.late))`;

interface Waiting {
  id: string;
  isSuperseded: boolean;
}

/** In order. One that the platform has just failed to check rests for a while. */
function waitingChecks(db: Database, condition: Prisma.Sql = Prisma.sql`true`): Promise<Waiting[]> {
  return db.$queryRaw`
    SELECT s.id, ${IS_SUPERSEDED} AS "isSuperseded" FROM "Submission" s
    WHERE s.status = 'checking' AND ${condition}
      AND (s."checkFailedAt" IS NULL OR s."checkFailedAt" < ${new Date(Date.now() - FAILED_CHECKS_REST_MS)})
    ORDER BY 2, s.precedence`;
}

/** The uploads to check now: all current ones, or else one that is superseded, unless an evaluation needs the cores. */
export async function dueChecks(db: Database): Promise<string[]> {
  const waiting = await waitingChecks(db);
  const current = waiting.filter(({ isSuperseded }) => !isSuperseded);
  const isIdle =
    waiting.length > 0 &&
    current.length === 0 &&
    !(await db.evaluation.count({ where: { ...UNDER_WAY, ...NO_SPARRING } }));
  return (isIdle ? waiting.slice(0, 1) : current).map(({ id }) => id);
}

export async function isCheckDue(db: Database, id: string): Promise<boolean> {
  const [waiting] = await waitingChecks(db, Prisma.sql`s.id = ${id}::uuid`);
  return waiting !== undefined && (!waiting.isSuperseded || (await dueChecks(db)).includes(id));
}

export const offerChecks = ({ checks }: Pick<Store, "checks">, ids: string[]): Promise<void> =>
  checks.offer(ids.map((submissionId) => ({ submissionId })));

/** From 1, counting the checks that are running. Null unless the submission waits for its turn. */
export async function placeInQueue(
  db: Database,
  { id, status }: Pick<Submission, "id" | "status">,
): Promise<number | null> {
  if (status !== "checking") return null;
  return (await waitingChecks(db)).findIndex((waiting) => waiting.id === id) + 1 || null;
}

/** The uploads whose verdicts can still change who plays in the tournament's final. */
export function checksBeforeFinal(
  db: Prisma.TransactionClient,
  tournamentId: string,
): Promise<Pick<Submission, "id" | "ownerId" | "version">[]> {
  return db.$queryRaw`
    SELECT s.id, s."ownerId", s.version FROM "Submission" s
    JOIN "Tournament" t ON t.id = s."tournamentId"
    JOIN "Membership" m ON m."courseId" = t."courseId" AND m."userId" = s."ownerId" AND m.role = 'student'
    WHERE t.id = ${tournamentId}::uuid AND s.status = 'checking' AND NOT s.late AND NOT EXISTS (
      SELECT FROM "Submission" n WHERE n."tournamentId" = t.id AND n."ownerId" = s."ownerId"
        AND n.precedence > s.precedence AND n.status = 'accepted' AND NOT n.late)`;
}
