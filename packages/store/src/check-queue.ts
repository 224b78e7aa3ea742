// Checks go in laps: everyone's first waiting upload, then everyone's second, and so on. So one student's flood waits
// behind the others' uploads. Within a lap the order is that of arrival.
import type { Prisma, Submission } from "../generated/client.ts";
import type { Database } from "./database.ts";
import type { Store } from "./store.ts";

type Waiting = Pick<Submission, "id" | "checkLap">;

export const CHECK_ORDER: Prisma.SubmissionOrderByWithRelationInput[] = [{ checkLap: "asc" }, { precedence: "asc" }];

/** Call it under the owner's lock. */
export async function nextLap(tx: Prisma.TransactionClient, ownerId: string): Promise<number> {
  const { _max } = await tx.submission.aggregate({ where: { ownerId, status: "checking" }, _max: { checkLap: true } });
  return 1 + (_max.checkLap ?? 0);
}

export function offerChecks({ checks }: Pick<Store, "checks">, submissions: Waiting[]): Promise<void> {
  return checks.offer(submissions.map(({ id, checkLap }) => ({ submissionId: id, lap: checkLap })));
}

/** From 1, counting the checks that are running. Null unless the submission waits for its turn. */
export async function placeInQueue(
  db: Database,
  {
    status,
    checkFailedAt,
    checkLap,
    precedence,
  }: Pick<Submission, "status" | "checkFailedAt" | "checkLap" | "precedence">,
): Promise<number | null> {
  if (status !== "checking" || checkFailedAt) return null;
  const ahead = [{ checkLap: { lt: checkLap } }, { checkLap, precedence: { lt: precedence } }];
  return 1 + (await db.submission.count({ where: { status, checkFailedAt, OR: ahead } }));
}
