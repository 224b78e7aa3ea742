import { identifiersOf } from "@clanmelee/messages";
import type { CheckReport } from "@clanmelee/engine";
import {
  asListed,
  countingFinal,
  enteredSubmissions,
  fromJson,
  listedIn,
  placeInQueue,
  type Database,
} from "@clanmelee/store";
import type * as z from "zod";
import { identityOf, listMembers } from "../courses/members.ts";
import type { listedSubmission, studentStatus, submission } from "./schemas.ts";
import { describeOldMark, describeSetback, type CheckedVersion } from "./setback.ts";

const CHECK_POSTPONED =
  "The server failed while checking this upload. That is not your fault: the upload is kept, and will be checked again.";

const BULK = { entrantJson: true, reportJson: true } as const;

interface AcceptedVersion extends CheckedVersion {
  id: string;
}

async function enteredAndBefore(db: Database, tournamentId: string, ownerId: string): Promise<AcceptedVersion[]> {
  const rows = await db.submission.findMany({
    where: { tournamentId, ownerId, status: "accepted" },
    orderBy: { precedence: "desc" },
    select: { id: true, version: true, reportJson: true },
    take: 2,
  });
  return rows.map(({ reportJson, ...row }) => ({ ...row, report: fromJson<CheckReport>(reportJson!) }));
}

export async function viewSubmission(db: Database, id: string): Promise<z.output<typeof submission>> {
  const row = await db.submission.findUniqueOrThrow({
    where: { id },
    include: { owner: listedIn({ tournaments: { some: { submissions: { some: { id } } } } }) },
    omit: { entrantJson: true },
  });
  const [entered, before] = row.status === "checking" ? [] : await enteredAndBefore(db, row.tournamentId, row.ownerId);
  const view = {
    ...row,
    owner: asListed(row.owner),
    entered: entered?.id === row.id,
    report: row.reportJson === null ? null : fromJson<CheckReport>(row.reportJson),
    placeInQueue: await placeInQueue(db, row),
    notice: row.checkFailedAt && CHECK_POSTPONED,
    betterSubmissionId: null,
  };
  if (row.status === "rejected" && entered) {
    return { ...view, notice: `This upload was rejected, so version ${entered.version} stays entered.` };
  }
  const setback = view.entered && entered && before && describeSetback(entered, before);
  if (setback) return { ...view, notice: setback, betterSubmissionId: before.id };
  // After a final the mark is no forecast any more, and one that ended before the upgrade has kept the old rule.
  const oldMark = view.report && describeOldMark(view.report);
  return oldMark && !(await countingFinal(db, row.tournamentId)) ? { ...view, notice: oldMark } : view;
}

/** Everyone's, unless an owner is given. */
export async function listSubmissions(
  db: Database,
  tournamentId: string,
  ownerId: string | undefined,
): Promise<z.output<typeof listedSubmission>[]> {
  const rows = await db.submission.findMany({
    where: { tournamentId, ownerId },
    orderBy: [{ createdAt: "desc" }, { version: "desc" }],
    include: { owner: listedIn({ tournaments: { some: { id: tournamentId } } }) },
    omit: BULK,
  });
  const entered = new Set((await enteredSubmissions(db, tournamentId, { ownerId })).map((entry) => entry.submissionId));
  return rows.map((row) => ({ ...row, owner: asListed(row.owner), entered: entered.has(row.id) }));
}

/** Only two versions of each are read, however many there are. */
export async function listStudents(db: Database, tournamentId: string): Promise<z.output<typeof studentStatus>[]> {
  const students = await listMembers(db, { role: "student", course: { tournaments: { some: { id: tournamentId } } } });
  const entered = new Set((await enteredSubmissions(db, tournamentId)).map((entry) => entry.submissionId));
  const latest = await db.$queryRaw<{ id: string }[]>`
    SELECT DISTINCT ON ("ownerId") id FROM "Submission" WHERE "tournamentId" = ${tournamentId}::uuid
    ORDER BY "ownerId" DESC, version DESC`;
  const rows = await db.submission.findMany({
    where: { id: { in: [...entered.union(new Set(latest.map(({ id }) => id)))] } },
    orderBy: { version: "desc" },
    omit: BULK,
  });
  const byOwner = Map.groupBy(rows, ({ ownerId }) => ownerId);
  return students.map((member) => {
    const student = identityOf(member);
    const versions = (byOwner.get(student.id) ?? []).map((row) => ({
      ...row,
      owner: student,
      entered: entered.has(row.id),
    }));
    return {
      ...student,
      knownAs: identifiersOf(student),
      latest: versions[0] ?? null,
      entered: versions.find((version) => version.entered) ?? null,
    };
  });
}
