import {
  ensureParticipant,
  OTHER_PERSON,
  recordAudit,
  withMember,
  type AuditedAct,
  type MergeRecord,
  type Person,
  type Prisma,
} from "@clanmelee/store";
import { HttpError } from "../http/problems.ts";
import { flagLateWork } from "../stages/late-work.ts";
import { lockTournamentsOf } from "./lock.ts";
import { findScore, moveScores, moveSubmissions } from "./move-work.ts";

type Transaction = Prisma.TransactionClient;

/** A score that both have alike stays with each. */
async function mergeScores(
  tx: Transaction,
  from: string,
  to: string,
): Promise<Pick<MergeRecord, "scores" | "keptScores">> {
  const present = await tx.score.findMany({ where: { enrolmentId: to }, omit: { enrolmentId: true } });
  const moved: MergeRecord["scores"] = [];
  for (const score of await tx.score.findMany({ where: { enrolmentId: from }, include: { tournament: true } })) {
    const { tournamentId, part, tournament } = score;
    const rival = findScore(present, score);
    if (!rival) moved.push({ tournamentId, part });
    else if (rival.points !== score.points || rival.text !== score.text) {
      throw new HttpError(
        409,
        `Both are marked in "${tournament.name}", and differ in "${part}". Staff must clear one of the two first.`,
      );
    }
  }
  await moveScores(tx, moved, from, to);
  return { scores: moved, keptScores: present };
}

/** The later of two holds. */
async function copyExtensions(tx: Transaction, from: string, to: string): Promise<MergeRecord["extensions"]> {
  const copied: MergeRecord["extensions"] = [];
  const extended = await tx.participant.findMany({ where: { ...withMember(from), extendedUntil: { not: null } } });
  for (const { tournamentId, extendedUntil } of extended) {
    const { id, extendedUntil: replaced } = await ensureParticipant(tx, tournamentId, to);
    if (replaced && replaced >= extendedUntil!) continue;
    await tx.participant.update({ where: { id }, data: { extendedUntil } });
    copied.push({ tournamentId, replaced: replaced && replaced.toISOString() });
  }
  return copied;
}

/**
 * Makes two enrolments one person. The second is kept, unless only the first is on the roster. It gets the other's
 * submissions, extensions and marks, and the accounts of both lead to it. Lock the course first.
 */
export async function mergeEnrolments(
  tx: Transaction,
  by: Pick<AuditedAct, "courseId" | "actorId">,
  first: Person,
  second: Person,
): Promise<void> {
  if (first.enrolmentId === second.enrolmentId) throw new HttpError(409, "These are the same student already.");
  const staff = [first, second].find(({ role }) => role !== "student");
  if (staff) throw new HttpError(409, `${staff.name} is staff of this course, and only students can be linked.`);
  const [{ enrolmentId: from }, { enrolmentId: to }] =
    first.onRoster && !second.onRoster ? [second, first] : [first, second];

  await lockTournamentsOf(tx, by.courseId);
  const carried = await tx.enrolment.updateManyAndReturn({ where: { mergedIntoId: from }, data: { mergedIntoId: to } });
  const record: MergeRecord = {
    ...(await mergeScores(tx, from, to)),
    extensions: await copyExtensions(tx, from, to),
    carriedIds: carried.map(({ id }) => id),
  };
  await moveSubmissions(tx, { participant: withMember(from) }, to);
  await tx.enrolment.update({
    where: { id: from },
    data: { mergedIntoId: to, mergedAt: new Date(), mergeJson: JSON.stringify(record) },
  });
  // The entered version may now be one that a final did not play.
  await flagLateWork(tx, to);
  const summary = `Linked with ${OTHER_PERSON}, whose submissions and marks now count here.`;
  await recordAudit(tx, { ...by, enrolmentId: to, otherId: from, action: "roster.linked", summary });
}
