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
import { findScore, moveScores, moveSubmissions } from "./move-work.ts";

type Transaction = Prisma.TransactionClient;

/** The newest first. */
export function listMerged(db: Transaction, where: Prisma.EnrolmentWhereInput): Promise<Enrolment[]> {
  return db.enrolment.findMany({
    where: { mergedIntoId: { not: null }, removedAt: null, ...where },
    orderBy: { mergedAt: "desc" },
  });
}

/** An extension that staff have changed since the merge stays. */
async function restoreExtensions(tx: Transaction, keptId: string, id: string, record: MergeRecord): Promise<void> {
  for (const { tournamentId, replaced } of record.extensions) {
    const { extendedUntil } = (await findParticipant(tx, tournamentId, id))!;
    const where = { tournamentId, extendedUntil, ...withMember(keptId) };
    await tx.participant.updateMany({ where, data: { extendedUntil: replaced } });
    // A later merge may have replaced this extension in turn, and must not bring it back.
    for (const later of await listMerged(tx, { mergedIntoId: keptId })) {
      const theirs = mergeOf(later)!;
      const entry = theirs.extensions.find((one) => one.tournamentId === tournamentId);
      if (entry?.replaced !== extendedUntil?.toISOString() || !entry) continue;
      entry.replaced = replaced;
      await tx.enrolment.update({ where: { id: later.id }, data: { mergeJson: JSON.stringify(theirs) } });
    }
  }
}

/**
 * Gives `id` back what came through it or through the enrolments that it carried. A score follows the version that it
 * was given for, and one for no version goes back if the merge had moved it.
 */
async function returnWork(
  tx: Transaction,
  keptId: string,
  id: string,
  { scores: moved, keptScores, carriedIds }: Omit<MergeRecord, "extensions">,
): Promise<void> {
  await moveSubmissions(tx, { enrolmentId: { in: [id, ...carriedIds] }, participant: withMember(keptId) }, id);
  const theirs = await tx.submission.findMany({ where: { participant: withMember(id) }, select: { id: true } });
  const isTheirs = (submissionId: string | null): boolean => theirs.some((one) => one.id === submissionId);
  const returning = (await tx.score.findMany({ where: { enrolmentId: keptId } })).filter((score) =>
    score.submissionId ? isTheirs(score.submissionId) : findScore(moved, score),
  );
  await moveScores(tx, returning, keptId, id);
  const overwritten = keptScores.filter((score) => findScore(returning, score) && !isTheirs(score.submissionId));
  await tx.score.createMany({ data: overwritten.map((score) => ({ ...score, enrolmentId: keptId })) });
}

async function undoMerge(tx: Transaction, merged: Enrolment): Promise<[keptId: string, otherId: string]> {
  const [{ id }, keptId, record] = [merged, merged.mergedIntoId!, mergeOf(merged)!];
  await tx.enrolment.update({ where: { id }, data: { mergedIntoId: null, mergedAt: null, mergeJson: null } });
  const carried = await tx.enrolment.updateManyAndReturn({
    where: { id: { in: record.carriedIds }, mergedIntoId: keptId },
    data: { mergedIntoId: id },
  });
  await restoreExtensions(tx, keptId, id, record);
  await returnWork(tx, keptId, id, { ...record, carriedIds: carried.map((one) => one.id) });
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
  await returnWork(tx, keptId, id, { scores: [], keptScores: [], carriedIds: [] });
  // The entry's login name would go on matching this account with the student's row in a gradebook.
  const where = { id: accountId!, login: member.login, email: { not: null } };
  await tx.account.updateMany({ where, data: { login: null } });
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
