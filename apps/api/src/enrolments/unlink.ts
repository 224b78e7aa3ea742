import { randomUUID } from "node:crypto";
import {
  findParticipant,
  mergeOf,
  OTHER_PERSON,
  recordAudit,
  withMember,
  type AuditedAct,
  type Enrolment,
  type MergeRecord,
  type Person,
  type Prisma,
} from "@clanmelee/store";
import { HttpError } from "../http/problems.ts";
import { randomToken } from "../http/tokens.ts";
import { flagLateWork } from "../stages/late-work.ts";
import { lockTournamentsOf } from "./lock.ts";
import { moveScores, moveSubmissions } from "./move-work.ts";

type Transaction = Prisma.TransactionClient;

/** The merges that can be undone, the newest first. An enrolment that has lost both its account and its entry is nobody. */
export function listMerged(db: Transaction, where: Prisma.EnrolmentWhereInput): Promise<Enrolment[]> {
  const isSomebody = { OR: [{ accountId: { not: null } }, { name: { not: null } }] };
  return db.enrolment.findMany({
    where: { mergedIntoId: { not: null }, removedAt: null, ...isSomebody, ...where },
    orderBy: { mergedAt: "desc" },
  });
}

/** An extension that staff have changed since the merge stays. */
async function restoreExtensions(tx: Transaction, keptId: string, id: string, record: MergeRecord): Promise<void> {
  for (const { tournamentId, replaced } of record.extensions) {
    const { extendedUntil } = (await findParticipant(tx, tournamentId, id))!;
    const where = { tournamentId, extendedUntil, ...withMember(keptId) };
    await tx.participant.updateMany({ where, data: { extendedUntil: replaced } });
  }
}

/** A score follows the version that it was given for. One for no version goes back if the merge had moved it. */
async function returnWork(tx: Transaction, keptId: string, id: string, moved: MergeRecord["scores"]): Promise<void> {
  await moveSubmissions(tx, { enrolmentId: id }, id);
  const scores = await tx.score.findMany({
    where: { enrolmentId: keptId },
    include: { submission: { select: { enrolmentId: true } } },
  });
  const returning = scores.filter(({ submission, tournamentId, part }) =>
    submission
      ? submission.enrolmentId === id
      : moved.some((one) => one.tournamentId === tournamentId && one.part === part),
  );
  await moveScores(tx, returning, keptId, id);
}

async function undoMerge(tx: Transaction, merged: Enrolment): Promise<[keptId: string, otherId: string]> {
  const [{ id }, keptId, record] = [merged, merged.mergedIntoId!, mergeOf(merged)!];
  await tx.enrolment.update({ where: { id }, data: { mergedIntoId: null, mergedAt: null, mergeJson: null } });
  await restoreExtensions(tx, keptId, id, record);
  await returnWork(tx, keptId, id, record.scores);
  return [keptId, id];
}

/** The account stays in the course with what it uploaded, as if it had joined by the code. */
async function detachAccount(
  tx: Transaction,
  courseId: string,
  member: Person,
): Promise<[keptId: string, otherId: string]> {
  const { enrolmentId, accountId } = member;
  // An account that was made from an entry has the entry's id, which must not name both from now on.
  const keptId = enrolmentId === accountId ? randomUUID() : enrolmentId;
  await tx.enrolment.update({ where: { id: enrolmentId }, data: { id: keptId, accountId: null } });
  const { id } = await tx.enrolment.create({ data: { courseId, accountId, role: "student" } });
  await tx.submission.updateMany({ where: { enrolmentId: keptId, byStaff: false }, data: { enrolmentId: id } });
  await returnWork(tx, keptId, id, []);
  return [keptId, id];
}

/**
 * Undoes the merge with `otherId`, by default the newest. If there are no merges, it parts the member's roster entry from
 * its account. Lock the course first.
 */
export async function unlink(
  tx: Transaction,
  by: Pick<AuditedAct, "courseId" | "actorId">,
  member: Person,
  otherId: string | undefined,
): Promise<void> {
  if (member.role !== "student") throw new HttpError(409, "Only a student can be unlinked. Change the role first.");
  const merges = await listMerged(tx, { mergedIntoId: member.enrolmentId });
  const isMeant = (...ids: (string | null)[]): boolean => otherId === undefined || ids.includes(otherId);
  const merged = merges.find(({ id, accountId }) => isMeant(id, accountId));
  const isDetachable = merges.length === 0 && member.onRoster && member.accountId && isMeant(member.accountId);
  if (!merged && !isDetachable) throw new HttpError(409, "There is no such link. It may have been undone already.");
  await lockTournamentsOf(tx, by.courseId);
  const ids = await (merged ? undoMerge(tx, merged) : detachAccount(tx, by.courseId, member));
  for (const id of ids) {
    // An invitation that was used up is replaced, because whoever used it may not be the student.
    const data = { invitationToken: randomToken() };
    await tx.enrolment.updateMany({ where: { id, accountId: null, invitationToken: null }, data });
    await flagLateWork(tx, id);
  }
  const summary = `Unlinked from ${OTHER_PERSON}, who took their own submissions and the marks for them along.`;
  await recordAudit(tx, { ...by, enrolmentId: ids[0], otherId: ids[1], action: "roster.unlinked", summary });
}
