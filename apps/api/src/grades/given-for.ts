// Marks that staff enter are about the version that they read, and another version can be graded later.
import { fromJson, readGradeBases, type Database, type GradeBasis, type Marks, type Prisma } from "@clanmelee/store";
import { Refusal } from "../http/problems.ts";
import type { Grade } from "./schemas.ts";
import { ENTERED_PARTS, type EnteredPart } from "./weights.ts";

/** A submission's id for each part, or null where nothing had been submitted. */
type GivenFor = Partial<Record<EnteredPart, string | null>>;

const givenForOf = (marks: Marks | null): GivenFor => fromJson(marks?.givenForJson ?? "{}");

/** The version that the marker names, or else the graded one. Null if that is none. */
export async function findMarkedVersion(
  tx: Prisma.TransactionClient,
  { tournamentId, studentId }: Pick<Marks, "tournamentId" | "studentId">,
  id: string | null | undefined,
): Promise<{ id: string; version: number } | null> {
  if (id === null) return null;
  if (id === undefined) return (await readGradeBases(tx, tournamentId, studentId)).get(studentId)?.submission ?? null;
  const where = { id, tournamentId, ownerId: studentId };
  const named = await tx.submission.findUnique({ where, select: { id: true, version: true } });
  if (named) return named;
  throw new Refusal(400, "The submissionId is none of this student's versions. Give the one in their grade.");
}

/** What is changed or confirmed is now for this submission. `confirmed` has the parts for which only that is new. */
export function recordGivenFor(
  before: Marks | null,
  changed: Partial<Marks>,
  confirm: EnteredPart[],
  submissionId: string | null,
): { givenForJson: string; confirmed: EnteredPart[] } {
  const givenFor = givenForOf(before);
  const confirmed: EnteredPart[] = [];
  for (const part of ENTERED_PARTS) {
    if (changed[part] === null) delete givenFor[part];
    else if (part in changed || `${part}Reason` in changed) givenFor[part] = submissionId;
    else if (confirm.includes(part) && part in givenFor && givenFor[part] !== submissionId) {
      givenFor[part] = submissionId;
      confirmed.push(part);
    }
  }
  return { givenForJson: JSON.stringify(givenFor), confirmed };
}

/** By student: what was given for another version than the graded one. The same file again is no other version. */
export async function readOutdated(
  db: Database,
  entered: Marks[],
  bases: Map<string, GradeBasis>,
): Promise<Map<string, Grade["outdated"]>> {
  const differing = entered.flatMap((marks) => {
    const [givenFor, gradedId] = [givenForOf(marks), bases.get(marks.studentId)?.submission.id];
    return ENTERED_PARTS.flatMap((part) => {
      const givenId = givenFor[part];
      const differs = gradedId !== undefined && givenId !== undefined && givenId !== gradedId;
      return differs ? [{ studentId: marks.studentId, part, givenId, gradedId }] : [];
    });
  });
  const outdated = new Map<string, Grade["outdated"]>();
  if (differing.length === 0) return outdated;

  const rows = await db.submission.findMany({
    where: { id: { in: [...new Set(differing.flatMap(({ givenId, gradedId }) => [givenId ?? gradedId, gradedId]))] } },
    select: { id: true, version: true, sha256: true },
  });
  const versions = new Map<string | null, (typeof rows)[number]>(rows.map((row) => [row.id, row]));
  for (const { studentId, part, givenId, gradedId } of differing) {
    const given = versions.get(givenId);
    if (given?.sha256 === versions.get(gradedId)!.sha256) continue;
    const submission = given ? { id: given.id, version: given.version } : null;
    outdated.set(studentId, [...(outdated.get(studentId) ?? []), { part, submission }]);
  }
  return outdated;
}
