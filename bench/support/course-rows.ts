// Writes a course straight to the database, since hashing, checking and playing it all would take many minutes.
import { randomUUID } from "node:crypto";
import { drawSeed, type RoundSummary } from "@clanmelee/engine";
import { melee } from "@clanmelee/engine/melee";
import { Runner } from "@clanmelee/runner";
import { fromJson, markEntrants, planOf, readStandings, type Database } from "@clanmelee/store";
import { createEvaluation, fixtureOf } from "../../apps/api/src/evaluations/create.ts";
import { rulesOf } from "../../apps/api/src/tournaments/settings.ts";
import type { Classroom } from "../../test/server/index.ts";

export interface Student {
  id: string;
  name: string;
  email: string;
}

const VERSIONS = 3;
const PRACTICES = 3;
const AUDITED_ACTS_EACH = 5;

/** They are on the roster, and each has several copies of the uploads in another tournament. */
export async function addStudents(
  db: Database,
  { course, tournamentId }: Classroom,
  students: Student[],
  originalsId: string,
): Promise<void> {
  const originals = await db.submission.findMany({ where: { tournamentId: originalsId }, omit: { precedence: true } });
  const { accepted, rejected } = Object.groupBy(originals, ({ status }) => status);
  const { passwordHash } = await db.user.findUniqueOrThrow({ where: { id: originals[0]!.ownerId } });
  await db.user.createMany({ data: students.map((student) => ({ ...student, passwordHash })) });
  await db.membership.createMany({
    data: students.map(({ id, ...listed }) => ({ courseId: course.id, userId: id, role: "student", ...listed })),
  });

  const submissions = students.flatMap(({ id: ownerId }, index) => {
    const choice = index % 5 === 4 ? rejected! : accepted!;
    return Array.from({ length: VERSIONS }, (_, earlier) => {
      const original = choice[(index + earlier) % choice.length]!;
      return { ...original, id: randomUUID(), tournamentId, ownerId, version: earlier + 1 };
    });
  });
  await db.submission.createMany({ data: submissions });
  await db.$executeRaw`
    INSERT INTO "Upload" ("submissionId", bytes, "sourceJson")
    SELECT copy.id, bytes, "sourceJson"
    FROM "Upload" JOIN "Submission" original ON original.id = "submissionId" JOIN "Submission" copy USING (sha256)
    WHERE original."tournamentId" = ${originalsId}::uuid AND copy."tournamentId" = ${tournamentId}::uuid`;
}

/** Enters one clan for each of the course's students. They are bundled, but have neither an upload nor a report. */
export async function enterUnchecked(
  db: Database,
  { course, tournamentId }: Classroom,
  folders: string[],
): Promise<void> {
  const runner = new Runner({});
  const entrants = await runner.load(melee, melee.settings.parse({}), folders).finally(() => runner.close());
  const students = await db.membership.findMany({ where: { courseId: course.id, role: "student" } });
  const accepted = { tournamentId, version: 1, fileName: "clan.zip", size: 0, sha256: "", status: "accepted" } as const;
  await db.submission.createMany({
    data: entrants.map((entrant, index) => ({
      ...accepted,
      ownerId: students[index]!.userId,
      botName: entrant.name,
      sourceHash: entrant.sourceHash,
      entrantJson: JSON.stringify(entrant),
    })),
  });
}

export async function addMarks(db: Database, { course, tournamentId }: Classroom, students: Student[]): Promise<void> {
  const marks = { tournamentId, design: 3, style: 2, tests: 2, git: 1, comment: "Clear classes, and too few tests." };
  await db.marks.createMany({ data: students.map(({ id }) => ({ ...marks, studentId: id })) });
  const act = { courseId: course.id, tournamentId, action: "marks.changed", summary: "Design: from 2 to 3." };
  await db.auditEntry.createMany({
    data: students.flatMap(({ id }) => Array.from({ length: AUDITED_ACTS_EACH }, () => ({ ...act, studentId: id }))),
  });
}

/** Adds practices and a final, in which every round is a copy of one that was played. Gives the final's id. */
export async function addTerm(db: Database, { tournamentId }: Classroom, playedId: string): Promise<string> {
  const tournament = await db.tournament.update({ where: { id: tournamentId }, data: { closedAt: new Date() } });
  const fixture = { ...(await fixtureOf(db, playedId)), ...rulesOf(tournament), startedById: null };
  const played = await db.round.findFirstOrThrow({ where: { evaluationId: playedId } });

  async function add(kind: "practice" | "final", seed: string): Promise<string> {
    const evaluation = await createEvaluation(db, { ...fixture, kind, seed, status: "done", linedUpAt: new Date() });
    await db.round.createMany({
      data: planOf(evaluation).map(({ round, tier }) => {
        const summaryJson = JSON.stringify({ ...fromJson<RoundSummary>(played.summaryJson), round, tier });
        return { ...played, evaluationId: evaluation.id, round, summaryJson };
      }),
    });
    const standingsJson = JSON.stringify(await readStandings(db, evaluation));
    await db.evaluation.update({ where: { id: evaluation.id }, data: { standingsJson, endedAt: new Date() } });
    await db.correctness.createMany({ data: await markEntrants(db, evaluation) });
    return evaluation.id;
  }

  for (let practice = 0; practice < PRACTICES; practice++) await add("practice", drawSeed());
  return add("final", tournament.finalSeed);
}
