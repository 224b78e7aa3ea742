import type { CheckReport, RoundSummary } from "@clanmelee/engine";
import { countingFinal, NOT_SET_ASIDE, readGradeBases, readRubric, type GradeBasis } from "@clanmelee/grading";
import { gameById } from "@clanmelee/registry";
import {
  listStudents,
  readVersionLabels,
  reportOf,
  summaryOf,
  type Criterion,
  type Database,
  type EvaluationStatus,
  type Person,
  type Score,
  type Tournament,
} from "@clanmelee/store";
import { weighEvidence } from "./evidence.ts";
import { readOutdated } from "./outdated.ts";
import type { Grade, GradeSheet } from "./schemas.ts";
import { sum, weightsOf, type OVERRIDES } from "./weights.ts";

/** Null if any is missing: a sum of half the marks must never pass for a grade. */
const sumIfComplete = (values: (number | null)[]): number | null =>
  values.every((value) => value !== null) ? sum(values) : null;

function addUp(
  rubric: Criterion[],
  scores: Score[],
  proposed: { correctness: number | null; bonus: number | null },
): Omit<Grade, "student" | "submission" | "outdated" | "evidence"> {
  const byPart = new Map(scores.map((score) => [score.part, score]));
  const pointsFor = (part: string): number | null => byPart.get(part)?.points ?? null;
  const settle = (part: (typeof OVERRIDES)[number], proposal: number | null): Grade["bonus"] => ({
    points: pointsFor(part) ?? proposal,
    proposed: proposal,
    reason: byPart.get(part)?.text ?? null,
  });
  const given = {
    design: pointsFor("design"),
    style: pointsFor("style"),
    tests: pointsFor("tests"),
    git: pointsFor("git"),
  };
  const comment = byPart.get("comment")?.text ?? null;
  const correctness = settle("correctness", proposed.correctness);
  const counted = rubric.filter(({ isAutomatic, outOf }) => !isAutomatic && outOf > 0).map(({ key }) => pointsFor(key));
  const overall = settle("overall", sumIfComplete([correctness.points, ...counted]));
  const bonus = settle("bonus", proposed.bonus);
  return { correctness, ...given, overall, bonus, total: sumIfComplete([overall.points, bonus.points]), comment };
}

async function readReports(db: Database, bases: GradeBasis[]): Promise<Map<string | undefined, CheckReport>> {
  const rows = await db.submission.findMany({
    where: { id: { in: bases.map(({ submission }) => submission.id) }, reportJson: { not: null } },
    select: { id: true, reportJson: true },
  });
  return new Map(rows.map((row) => [row.id, reportOf(row)!]));
}

/** By evaluation. */
async function readRounds(db: Database, bases: GradeBasis[]): Promise<Map<string | undefined, RoundSummary[]>> {
  const rows = await db.round.findMany({
    where: { evaluationId: { in: [...new Set(bases.flatMap(({ evidence }) => evidence?.evaluationId ?? []))] } },
    select: { evaluationId: true, summaryJson: true },
    orderBy: { round: "asc" },
  });
  const grouped = Map.groupBy(rows, ({ evaluationId }) => evaluationId);
  return new Map(Array.from(grouped, ([id, rounds]) => [id, rounds.map((row) => summaryOf(row))]));
}

/** By submission: the status of its newest late run. */
async function readLateRuns(db: Database, tournamentId: string): Promise<Map<string | undefined, EvaluationStatus>> {
  const runs = await db.evaluation.findMany({
    where: { tournamentId, kind: "late", ...NOT_SET_ASIDE },
    select: { submissionId: true, status: true },
    orderBy: { createdAt: "asc" },
  });
  return new Map(runs.map(({ submissionId, status }) => [submissionId!, status]));
}

/** Every student's by name, or only the one given. */
export async function readGrades(
  db: Database,
  tournament: Tournament,
  only?: Person,
): Promise<(Grade & { student: Person })[]> {
  const { id: tournamentId, courseId } = tournament;
  const rubric = await readRubric(db, tournamentId);
  const [game, weights] = [gameById(tournament.game), weightsOf(rubric)];
  const students = only ? [only] : await listStudents(db, courseId);
  // Asked before the bases, so that a final which ends in between cannot make every bonus seem to be 0.
  const hasFinal = (await countingFinal(db, tournamentId)) !== null;
  const bases = await readGradeBases(db, tournamentId, only?.enrolmentId);
  const [reports, rounds] = [await readReports(db, [...bases.values()]), await readRounds(db, [...bases.values()])];
  const lateRuns = await readLateRuns(db, tournamentId);
  const labelOf = await readVersionLabels(
    db,
    Array.from(bases.values(), ({ submission }) => submission),
  );
  const entered = await db.score.findMany({ where: { tournamentId, enrolmentId: only?.enrolmentId } });
  const scores = Map.groupBy(entered, ({ enrolmentId }) => enrolmentId);
  const outdated = await readOutdated(db, entered, bases);

  return students.map((student) => {
    const basis = bases.get(student.enrolmentId);
    const { proposed, ...evidence } = weighEvidence({
      game,
      weights,
      hasFinal,
      basis,
      report: reports.get(basis?.submission.id),
      lateRunStatus: lateRuns.get(basis?.submission.id),
      rounds: rounds.get(basis?.evidence?.evaluationId) ?? [],
    });
    const bonus = hasFinal ? (basis?.standing?.bonus ?? 0) : null;
    return {
      student,
      submission: basis ? { ...basis.submission, versionLabel: labelOf(basis.submission) } : null,
      ...addUp(rubric, scores.get(student.enrolmentId) ?? [], { correctness: proposed, bonus }),
      outdated: outdated.get(student.enrolmentId) ?? [],
      evidence,
    };
  });
}

export async function placeInClass(db: Database, courseId: string, personId: string): Promise<GradeSheet["inClass"]> {
  const ids = (await listStudents(db, courseId)).map(({ id }) => id);
  const index = ids.indexOf(personId);
  return { place: index + 1, of: ids.length, previousId: ids[index - 1] ?? null, nextId: ids[index + 1] ?? null };
}
