import { identifiersOf } from "@clanmelee/messages";
import { countingFinal } from "@clanmelee/grading";
import {
  enteredSubmissions,
  findParticipant,
  listStudents,
  placeInQueue,
  readOwners,
  readVersionLabels,
  reportOf,
  type Database,
  type Person,
  type Submission,
  type Tournament,
} from "@clanmelee/store";
import type * as z from "zod";
import { endOfHandIn } from "../deadlines/end.ts";
import { readCheckSummaries } from "./check-summaries.ts";
import type { CheckSummary, listedSubmission, studentStatus, submission } from "./schemas.ts";
import { bestOf, describeOldMark, describeRegression } from "./regression.ts";

const CHECK_POSTPONED =
  "The server failed while checking this upload. That is not your fault: the upload is kept, and will be checked again.";

const LARGE_COLUMNS = { entrantJson: true, reportJson: true } as const;

async function withLabelAndCheck<Row extends Pick<Submission, "id" | "version" | "status">>(
  db: Database,
  rows: Row[],
): Promise<(Row & { versionLabel: string; check: CheckSummary | null })[]> {
  const [labelOf, checks] = [await readVersionLabels(db, rows), await readCheckSummaries(db, rows)];
  return rows.map((row) => ({ ...row, versionLabel: labelOf(row), check: checks.get(row.id) ?? null }));
}

export async function viewSubmission(db: Database, id: string): Promise<z.output<typeof submission>> {
  const { tournament, participant, ...row } = await db.submission.findUniqueOrThrow({
    where: { id },
    omit: { entrantJson: true },
    include: { tournament: { select: { deadline: true, closedAt: true } }, participant: true },
  });
  const acceptedRows =
    row.status === "checking"
      ? []
      : await db.submission.findMany({
          where: { participantId: row.participantId, status: "accepted" },
          orderBy: { precedence: "desc" },
          select: { id: true, version: true, status: true },
        });
  const [own, ...accepted] = await withLabelAndCheck(db, [row, ...acceptedRows]);
  const [entered, ...others] = accepted.flatMap(({ check, ...version }) => (check ? { ...version, check } : []));
  const view = {
    ...row,
    ...own!,
    owner: (await readOwners(db, [row.participantId])).get(row.participantId)!,
    ownerMayHandIn: Date.now() <= endOfHandIn(tournament, participant),
    entered: entered?.id === row.id,
    report: reportOf(row),
    placeInQueue: await placeInQueue(db, row),
    notice: row.checkFailedAt && CHECK_POSTPONED,
    betterSubmissionId: null,
  };
  if (row.status === "rejected" && entered) {
    return { ...view, notice: `This upload was rejected, so version ${entered.versionLabel} stays entered.` };
  }
  const best = bestOf(others);
  const regression = view.entered && entered && best && describeRegression(entered, best, view.ownerMayHandIn);
  if (regression) return { ...view, notice: regression, betterSubmissionId: best.id };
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
  return (await withLabelAndCheck(db, rows)).map((row) => ({
    ...row,
    owner: owners.get(row.participantId)!,
    entered: entered.has(row.id),
  }));
}

type OwnedVersion = z.output<typeof listedSubmission> & { owner: Person };
type StudentStatus = z.output<typeof studentStatus> & Record<"latest" | "entered", OwnedVersion | null>;

/** Only two versions of each are read, however many there are. */
export async function listStudentStatuses(
  db: Database,
  { id: tournamentId, courseId }: Tournament,
): Promise<StudentStatus[]> {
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
  const byParticipant = Map.groupBy(
    await withLabelAndCheck(db, rows),
    ({ participantId }): string | undefined => participantId,
  );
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
