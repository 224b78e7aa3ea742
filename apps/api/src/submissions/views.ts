import { identifiersOf } from "@clanmelee/messages";
import { countingFinal } from "@clanmelee/grading";
import {
  enteredSubmissions,
  findParticipant,
  listStudents,
  placeInQueue,
  readOwners,
  reportOf,
  type Database,
  type Tournament,
} from "@clanmelee/store";
import type * as z from "zod";
import type { listedSubmission, studentStatus, submission } from "./schemas.ts";
import { describeOldMark, describeRegression, type CheckedVersion } from "./regression.ts";

const CHECK_POSTPONED =
  "The server failed while checking this upload. That is not your fault: the upload is kept, and will be checked again.";

const LARGE_COLUMNS = { entrantJson: true, reportJson: true } as const;

interface AcceptedVersion extends CheckedVersion {
  id: string;
}

async function enteredAndBefore(db: Database, participantId: string): Promise<AcceptedVersion[]> {
  const rows = await db.submission.findMany({
    where: { participantId, status: "accepted" },
    orderBy: { precedence: "desc" },
    select: { id: true, version: true, reportJson: true },
    take: 2,
  });
  return rows.map((row) => ({ ...row, report: reportOf(row)! }));
}

export async function viewSubmission(db: Database, id: string): Promise<z.output<typeof submission>> {
  const row = await db.submission.findUniqueOrThrow({
    where: { id },
    omit: { entrantJson: true },
  });
  const [entered, before] = row.status === "checking" ? [] : await enteredAndBefore(db, row.participantId);
  const view = {
    ...row,
    owner: (await readOwners(db, [row.participantId])).get(row.participantId)!,
    entered: entered?.id === row.id,
    report: reportOf(row),
    placeInQueue: await placeInQueue(db, row),
    notice: row.checkFailedAt && CHECK_POSTPONED,
    betterSubmissionId: null,
  };
  if (row.status === "rejected" && entered) {
    return { ...view, notice: `This upload was rejected, so version ${entered.version} stays entered.` };
  }
  const regression = view.entered && entered && before && describeRegression(entered, before);
  if (regression) return { ...view, notice: regression, betterSubmissionId: before.id };
  // After a final the mark is no forecast any more, and one that ended before the upgrade has kept the old rule.
  const oldMark = view.report && describeOldMark(view.report);
  return oldMark && !(await countingFinal(db, row.tournamentId)) ? { ...view, notice: oldMark } : view;
}

/** Everyone's, unless an enrolment is given. */
export async function listSubmissions(
  db: Database,
  tournamentId: string,
  enrolmentId?: string,
): Promise<z.output<typeof listedSubmission>[]> {
  const participantId = enrolmentId && (await findParticipant(db, tournamentId, enrolmentId))?.id;
  if (enrolmentId && !participantId) return [];
  const rows = await db.submission.findMany({
    where: { tournamentId, participantId },
    orderBy: [{ createdAt: "desc" }, { version: "desc" }, { id: "asc" }],
    omit: LARGE_COLUMNS,
  });
  const owners = await readOwners(
    db,
    rows.map((row) => row.participantId),
  );
  const entries = await enteredSubmissions(db, tournamentId, { participantId });
  const entered = new Set(entries.map((entry) => entry.submissionId));
  return rows.map((row) => ({ ...row, owner: owners.get(row.participantId)!, entered: entered.has(row.id) }));
}

/** Only two versions of each are read, however many there are. */
export async function listStudentStatuses(
  db: Database,
  { id: tournamentId, courseId }: Tournament,
): Promise<z.output<typeof studentStatus>[]> {
  const students = await listStudents(db, courseId);
  const members = await db.participantMember.findMany({ where: { tournamentId } });
  const participantOf = new Map(members.map(({ enrolmentId, participantId }) => [enrolmentId, participantId]));
  const entered = new Set((await enteredSubmissions(db, tournamentId)).map((entry) => entry.submissionId));
  const latest = await db.$queryRaw<{ id: string }[]>`
    SELECT DISTINCT ON ("participantId") id FROM "Submission" WHERE "tournamentId" = ${tournamentId}::uuid
    ORDER BY "participantId", "createdAt" DESC, version DESC`;
  const rows = await db.submission.findMany({
    where: { id: { in: [...entered.union(new Set(latest.map(({ id }) => id)))] } },
    orderBy: [{ createdAt: "desc" }, { version: "desc" }],
    omit: LARGE_COLUMNS,
  });
  const byParticipant = Map.groupBy(rows, ({ participantId }): string | undefined => participantId);
  return students.map((student) => {
    const versions = (byParticipant.get(participantOf.get(student.enrolmentId)) ?? []).map((row) => ({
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
