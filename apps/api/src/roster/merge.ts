import { fromJson, lockUser, NOT_SET_ASIDE, recordAudit, type Marks, type Prisma, type User } from "@clanmelee/store";
import { findAccount } from "../accounts/find.ts";
import { lockTournamentsOf } from "../courses/lock.ts";
import { Refusal } from "../http/problems.ts";
import { lookForLateWork } from "../late-work/runs.ts";
import type { RosterEntry } from "./plan.ts";

type Transaction = Prisma.TransactionClient;

/** The work of a stand-in goes to an account, in one tournament. */
interface Move {
  tournamentId: string;
  from: string;
  to: string;
}

/** The versions are numbered anew, in the order of their arrival. */
async function moveSubmissions(tx: Transaction, { tournamentId, from, to }: Move): Promise<void> {
  const both = { tournamentId, ownerId: { in: [from, to] } };
  const finalists = await tx.submission.groupBy({
    by: "ownerId",
    where: { ...both, entries: { some: { evaluation: { kind: "final", ...NOT_SET_ASIDE } } } },
  });
  if (finalists.length > 1) {
    throw new Refusal(
      409,
      "The account and the roster entry have both played in a final, and a student can have only one place in it. Staff can reopen that tournament, or leave the two apart.",
    );
  }
  // Versions are unique at every step, so the new ones start out negative.
  await tx.$executeRaw`
    UPDATE "Submission" s SET "ownerId" = ${to}::uuid, version = -n.place
    FROM (
      SELECT id, row_number() OVER (ORDER BY "createdAt", version) AS place FROM "Submission"
      WHERE "tournamentId" = ${tournamentId}::uuid AND "ownerId" IN (${from}::uuid, ${to}::uuid)
    ) n WHERE s.id = n.id`;
  await tx.submission.updateMany({ where: both, data: { version: { multiply: -1 } } });
}

/** The later of two holds. */
async function moveExtension(tx: Transaction, { tournamentId, from, to }: Move): Promise<void> {
  const where = { tournamentId, studentId: { in: [from, to] } };
  const latest = await tx.extension.findFirst({ where, orderBy: { until: "desc" } });
  await tx.extension.deleteMany({ where });
  if (latest) await tx.extension.create({ data: { ...latest, studentId: to } });
}

async function moveMarks(tx: Transaction, { tournamentId, from, to }: Move): Promise<void> {
  const where = { tournamentId, studentId: { in: [from, to] } };
  const rows = await tx.marks.findMany({ where, omit: { studentId: true } });
  const given = rows.flatMap(Object.entries).filter(([field, value]) => value !== null && field !== "givenForJson");
  const merged: Partial<Marks> = Object.fromEntries(given);
  const disputed = given.find(([field, value]) => merged[field as keyof Marks] !== value);
  if (disputed) {
    throw new Refusal(
      409,
      `The account and the roster entry are both marked, and differ in "${disputed[0]}". Staff must clear one of the two first.`,
    );
  }
  await tx.marks.deleteMany({ where });
  const givenForJson = JSON.stringify(Object.assign({}, ...rows.map((row) => fromJson(row.givenForJson))));
  if (rows.length > 0) await tx.marks.create({ data: { ...merged, givenForJson, tournamentId, studentId: to } });
}

/** Gives an unclaimed entry, with its submissions, extensions and marks, to an account. Lock the course first. */
export async function mergeEntry(tx: Transaction, entry: RosterEntry, account: User, actorId: string): Promise<void> {
  const { courseId, userId: from } = entry;
  const to = account.id;
  const present = await tx.membership.findFirst({ where: { courseId, userId: to } });
  if (present && present.role !== "student") {
    throw new Refusal(409, `${account.name} is staff of this course, and a roster entry is for a student's account.`);
  }
  if (present?.name) {
    throw new Refusal(409, `This account has the roster entry of ${present.name} already, and cannot have a second.`);
  }

  const tournamentIds = await lockTournamentsOf(tx, courseId);
  for (const id of [from, to]) await lockUser(tx, id);
  for (const tournamentId of tournamentIds) {
    for (const move of [moveSubmissions, moveExtension, moveMarks]) await move(tx, { tournamentId, from, to });
  }
  // The entered version may now be one that a final did not play.
  await lookForLateWork(tx, courseId, to);
  await tx.auditEntry.updateMany({ where: { studentId: from }, data: { studentId: to } });
  // The stand-in's own row stays, since a request that has just read the entry is about to look for it.
  await tx.membership.deleteMany({ where: { courseId, userId: { in: [from, to] } } });
  await tx.membership.create({ data: { ...entry, userId: to, invitationToken: null } });

  if (entry.login && !account.login && !(await findAccount(tx, entry.login))) {
    await tx.user.update({ where: { id: to }, data: { login: entry.login } });
  }
  const summary = `The account ${account.email ?? account.login} now has the roster entry of ${entry.name}.`;
  await recordAudit(tx, { courseId, actorId, studentId: to, action: "roster.linked", summary });
}
