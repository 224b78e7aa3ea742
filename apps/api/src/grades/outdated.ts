// Marks that staff enter are about the version that they read, and another version can be graded later.
import type { GradeBasis } from "@clanmelee/grading";
import { readVersionLabels, type Database, type Score } from "@clanmelee/store";
import type { Grade } from "./schemas.ts";
import { ENTERED_PARTS } from "./weights.ts";

/** By enrolment: what was given for another version than the graded one. The same file again is no other version. */
export async function readOutdated(
  db: Database,
  scores: Score[],
  bases: Map<string, GradeBasis>,
): Promise<Map<string, Grade["outdated"]>> {
  const differing = ENTERED_PARTS.flatMap((part) =>
    scores
      .filter((score) => score.part === part)
      .flatMap(({ enrolmentId, submissionId: givenId }) => {
        const gradedId = bases.get(enrolmentId)?.submission.id;
        return gradedId !== undefined && givenId !== gradedId ? [{ enrolmentId, part, givenId, gradedId }] : [];
      }),
  );
  const outdated = new Map<string, Grade["outdated"]>();
  if (differing.length === 0) return outdated;

  const rows = await db.submission.findMany({
    where: { id: { in: [...new Set(differing.flatMap(({ givenId, gradedId }) => [givenId ?? gradedId, gradedId]))] } },
    select: { id: true, version: true, sha256: true },
  });
  const labelOf = await readVersionLabels(db, rows);
  const versions = new Map<string | null, (typeof rows)[number]>(rows.map((row) => [row.id, row]));
  for (const { enrolmentId, part, givenId, gradedId } of differing) {
    const given = versions.get(givenId);
    if (given?.sha256 === versions.get(gradedId)!.sha256) continue;
    const submission = given ? { id: given.id, version: given.version, versionLabel: labelOf(given) } : null;
    outdated.set(enrolmentId, [...(outdated.get(enrolmentId) ?? []), { part, submission }]);
  }
  return outdated;
}
