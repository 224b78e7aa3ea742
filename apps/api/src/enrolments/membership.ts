// Joining a course, leaving it and coming back.
import {
  keptOf,
  lockCourse,
  recordAudit,
  type AuditedAct,
  type Database,
  type Enrolment,
  type Prisma,
} from "@clanmelee/store";
import { flagLateWork } from "../stages/late-work.ts";

const NOT_ON_ROSTER = {
  name: null,
  email: null,
  login: null,
  studentNumber: null,
  canvasId: null,
  section: null,
  invitationToken: null,
};

const withMerged = (ids: string[]): Prisma.EnrolmentWhereInput => ({
  OR: [{ id: { in: ids } }, { mergedIntoId: { in: ids } }],
});

/**
 * The account comes back as a student with its work and marks. It has no roster entry, since one may have been imported
 * again, and other accounts that were merged with it stay out. Lock the course first.
 */
export async function readmit(tx: Prisma.TransactionClient, own: Enrolment): Promise<Enrolment> {
  const { id } = await keptOf(tx, own);
  const data = { ...NOT_ON_ROSTER, role: "student", removedAt: null } as const;
  await tx.enrolment.updateMany({ where: withMerged([id]), data: { ...data, accountId: null } });
  const readmitted = await tx.enrolment.update({ where: { id }, data: { accountId: own.accountId } });
  await flagLateWork(tx, id);
  return readmitted;
}

/** Idempotent: whoever is in the course already stays as they are. */
export async function joinCourse(db: Database, courseId: string, accountId: string): Promise<void> {
  const { count } = await db.enrolment.createMany({
    data: { courseId, accountId, role: "student" },
    skipDuplicates: true,
  });
  if (count > 0) return;
  await db.$transaction(async (tx) => {
    await lockCourse(tx, courseId);
    const removed = await tx.enrolment.findFirst({ where: { courseId, accountId, removedAt: { not: null } } });
    if (removed) await readmit(tx, removed);
  });
}

/** Their submissions and marks stay in the database, and count again if the same account comes back. */
export async function removeMembers(
  tx: Prisma.TransactionClient,
  by: Pick<AuditedAct, "courseId" | "actorId">,
  enrolmentIds: string[],
): Promise<void> {
  await tx.enrolment.updateMany({ where: withMerged(enrolmentIds), data: { removedAt: new Date() } });
  const act = { ...by, action: "member.removed", summary: "Removed from the course." } as const;
  await recordAudit(
    tx,
    enrolmentIds.map((enrolmentId) => ({ ...act, enrolmentId })),
  );
}
