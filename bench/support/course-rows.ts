// Writes a course straight to the database, since hashing, checking and playing it all would take many minutes.
import { randomUUID } from "node:crypto";
import { drawSeed } from "@clanmelee/engine";
import { melee } from "@clanmelee/engine/melee";
import { Runner } from "@clanmelee/runner";
import { markEntrants, readGradeBases } from "@clanmelee/grading";
import { summaryOf, planOf, readStandings, type Database } from "@clanmelee/store";
import { createEvaluation, readSetUp } from "../../apps/api/src/evaluations/create.ts";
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

async function addParticipants(
  db: Database,
  tournamentId: string,
  enrolments: { id: string }[],
  lastVersion: number,
): Promise<{ tournamentId: string; enrolmentId: string; participantId: string }[]> {
  const members = enrolments.map(({ id }) => ({ tournamentId, enrolmentId: id, participantId: randomUUID() }));
  await db.participant.createMany({
    data: members.map(({ participantId: id }) => ({ id, tournamentId, lastVersion })),
  });
  await db.participantMember.createMany({ data: members });
  return members;
}

/** They are on the roster, and each has several copies of the uploads in another tournament. */
export async function addStudents(
  db: Database,
  { course, tournamentId }: Classroom,
  students: Student[],
  originalsId: string,
): Promise<void> {
  const originals = await db.submission.findMany({ where: { tournamentId: originalsId }, omit: { precedence: true } });
  const { accepted, rejected } = Object.groupBy(originals, ({ status }) => status);
  const { passwordHash } = await db.account.findFirstOrThrow({
    where: { enrolments: { some: { id: originals[0]!.enrolmentId } } },
  });
  await db.account.createMany({ data: students.map((student) => ({ ...student, passwordHash })) });
  await db.enrolment.createMany({
    data: students.map((student) => ({ ...student, courseId: course.id, accountId: student.id, role: "student" })),
  });

  const owners = await addParticipants(db, tournamentId, students, VERSIONS);
  const submissions = owners.flatMap((owner, index) => {
    const choice = index % 5 === 4 ? rejected! : accepted!;
    return Array.from({ length: VERSIONS }, (_, earlier) => {
      const original = choice[(index + earlier) % choice.length]!;
      return { ...original, id: randomUUID(), ...owner, version: earlier + 1 };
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
  const students = await db.enrolment.findMany({ where: { courseId: course.id, role: "student" } });
  const owners = await addParticipants(db, tournamentId, students, 1);
  const accepted = { version: 1, fileName: "clan.zip", size: 0, sha256: "", status: "accepted" } as const;
  await db.submission.createMany({
    data: entrants.map((entrant, index) => ({
      ...accepted,
      ...owners[index]!,
      botName: entrant.name,
      sourceHash: entrant.sourceHash,
      entrantJson: JSON.stringify(entrant),
    })),
  });
}

export async function addMarks(db: Database, { course, tournamentId }: Classroom, students: Student[]): Promise<void> {
  const scores = [
    ...Object.entries({ design: 3, style: 2, tests: 2, git: 1 }).map(([part, points]) => ({ part, points })),
    { part: "comment", text: "Clear classes, and too few tests." },
  ];
  const bases = await readGradeBases(db, tournamentId);
  await db.score.createMany({
    data: students.flatMap(({ id }) =>
      scores.map((score) => ({ ...score, tournamentId, enrolmentId: id, submissionId: bases.get(id)?.submission.id })),
    ),
  });
  const act = { courseId: course.id, tournamentId, action: "marks.changed", summary: "Design: from 2 to 3." };
  await db.auditEntry.createMany({
    data: students.flatMap(({ id }) => Array.from({ length: AUDITED_ACTS_EACH }, () => ({ ...act, enrolmentId: id }))),
  });
}

/** Adds practices and a final, in which every round is a copy of one that was played. Gives the final's id. */
export async function addTerm(db: Database, { tournamentId }: Classroom, playedId: string): Promise<string> {
  const tournament = await db.tournament.update({ where: { id: tournamentId }, data: { closedAt: new Date() } });
  const fixture = { ...(await readSetUp(db, playedId)), ...rulesOf(tournament), startedById: null };
  const played = await db.round.findFirstOrThrow({ where: { evaluationId: playedId } });

  async function add(kind: "practice" | "final", seed: string): Promise<string> {
    const evaluation = await createEvaluation(db, { ...fixture, kind, seed, status: "done", linedUpAt: new Date() });
    await db.round.createMany({
      data: planOf(evaluation).map(({ round, tier }) => {
        const summaryJson = JSON.stringify({ ...summaryOf(played), round, tier });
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
