// Joining a course, leaving it and coming back.
import { recordAudit, type AuditedAct, type Database, type Prisma } from "@clanmelee/store";
import { HttpError } from "../http/problems.ts";
import { randomToken } from "../http/tokens.ts";
import { flagLateWork } from "../stages/late-work.ts";
import { lockTournamentsOf } from "./lock.ts";

type By = Pick<AuditedAct, "courseId" | "actorId">;

const withMerged = (ids: string[]): Prisma.EnrolmentWhereInput => ({
  OR: [{ id: { in: ids } }, { mergedIntoId: { in: ids } }],
});

/** Idempotent: whoever is in the course already stays as they are. The code does not undo a removal. */
export async function joinCourse(db: Database, courseId: string, accountId: string): Promise<void> {
  await db.enrolment.createMany({ data: { courseId, accountId, role: "student" }, skipDuplicates: true });
  if (await db.enrolment.count({ where: { courseId, accountId, removedAt: null } })) return;
  throw new HttpError(403, "You were removed from this course. Ask its instructor to let you back in.");
}

/** Undoes a removal, with the member's work, marks and links. Lock the course first. */
export async function readmit(tx: Prisma.TransactionClient, by: By, enrolmentId: string): Promise<void> {
  await lockTournamentsOf(tx, by.courseId);
  await tx.enrolment.updateMany({ where: withMerged([enrolmentId]), data: { removedAt: null } });
  // Whoever had the old invitation may be the reason for the removal.
  await tx.enrolment.updateMany({
    where: { id: enrolmentId, accountId: null },
    data: { invitationToken: randomToken() },
  });
  await flagLateWork(tx, enrolmentId);
  await recordAudit(tx, { ...by, enrolmentId, action: "member.readmitted", summary: "Came back into the course." });
}

/** Their submissions and marks stay in the database, and count again if they are let back in. */
export async function removeMembers(tx: Prisma.TransactionClient, by: By, enrolmentIds: string[]): Promise<void> {
  await tx.enrolment.updateMany({ where: withMerged(enrolmentIds), data: { removedAt: new Date() } });
  const act = { ...by, action: "member.removed", summary: "Removed from the course." } as const;
  await recordAudit(
    tx,
    enrolmentIds.map((enrolmentId) => ({ ...act, enrolmentId })),
  );
}
