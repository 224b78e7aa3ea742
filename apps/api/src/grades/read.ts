import type { CheckReport, RoundSummary } from "@clanmelee/engine";
import { gameById } from "@clanmelee/registry";
import {
  countingFinal,
  fromJson,
  readGradeBases,
  type Database,
  type GradeBasis,
  type Marks,
  type Tournament,
} from "@clanmelee/store";
import { identityOf, listMembers } from "../courses/members.ts";
import { weighEvidence } from "./evidence.ts";
import { readOutdated } from "./given-for.ts";
import type { Grade, GradeSheet } from "./schemas.ts";
import { CRITERIA, sum, weightsOf, type OVERRIDES, type Weights } from "./weights.ts";

/** Null if any is missing: a sum of half the marks must never pass for a grade. */
const sumIfComplete = (values: (number | null)[]): number | null =>
  values.every((value) => value !== null) ? sum(values) : null;

function addUp(
  weights: Weights,
  marks: Marks | undefined,
  proposed: { correctness: number | null; bonus: number | null },
): Omit<Grade, "student" | "submission" | "outdated" | "evidence"> {
  const settle = (part: (typeof OVERRIDES)[number], proposal: number | null): Grade["bonus"] => ({
    points: marks?.[part] ?? proposal,
    proposed: proposal,
    reason: marks?.[`${part}Reason`] ?? null,
  });
  const { design = null, style = null, tests = null, git = null, comment = null } = marks ?? {};
  const given = { design, style, tests, git };
  const correctness = settle("correctness", proposed.correctness);
  const counted = CRITERIA.filter((criterion) => weights[criterion] > 0).map((criterion) => given[criterion]);
  const overall = settle("overall", sumIfComplete([correctness.points, ...counted]));
  const bonus = settle("bonus", proposed.bonus);
  return { correctness, ...given, overall, bonus, total: sumIfComplete([overall.points, bonus.points]), comment };
}

async function readReports(db: Database, bases: GradeBasis[]): Promise<Map<string | undefined, CheckReport>> {
  const rows = await db.submission.findMany({
    where: { id: { in: bases.map(({ submission }) => submission.id) }, reportJson: { not: null } },
    select: { id: true, reportJson: true },
  });
  return new Map(rows.map(({ id, reportJson }) => [id, fromJson(reportJson!)]));
}

/** By evaluation. */
async function readRounds(db: Database, bases: GradeBasis[]): Promise<Map<string | undefined, RoundSummary[]>> {
  const rows = await db.round.findMany({
    where: { evaluationId: { in: [...new Set(bases.flatMap(({ evidence }) => evidence?.evaluationId ?? []))] } },
    select: { evaluationId: true, summaryJson: true },
    orderBy: { round: "asc" },
  });
  const grouped = Map.groupBy(rows, ({ evaluationId }) => evaluationId);
  return new Map(Array.from(grouped, ([id, rounds]) => [id, rounds.map(({ summaryJson }) => fromJson(summaryJson))]));
}

/** Every student's by name, or only the one given. */
export async function readGrades(db: Database, tournament: Tournament, userId?: string): Promise<Grade[]> {
  const { id: tournamentId, courseId } = tournament;
  const [game, weights] = [gameById(tournament.game), weightsOf(tournament)];
  const students = await listMembers(db, { courseId, role: "student", userId });
  // Asked before the bases, so that a final which ends in between cannot make every bonus seem to be 0.
  const hasFinal = (await countingFinal(db, tournamentId)) !== null;
  const bases = await readGradeBases(db, tournamentId, userId);
  const wanted = students.flatMap((student) => bases.get(student.userId) ?? []);
  const [reports, rounds] = [await readReports(db, wanted), await readRounds(db, wanted)];
  const entered = await db.marks.findMany({ where: { tournamentId, studentId: userId } });
  const marks = new Map(entered.map((row) => [row.studentId, row]));
  const outdated = await readOutdated(db, entered, bases);

  return students.map((student) => {
    const basis = bases.get(student.userId);
    const { proposed, ...evidence } = weighEvidence({
      game,
      weights,
      hasFinal,
      basis,
      report: reports.get(basis?.submission.id),
      rounds: rounds.get(basis?.evidence?.evaluationId) ?? [],
    });
    const bonus = hasFinal ? (basis?.standing?.bonus ?? 0) : null;
    return {
      student: identityOf(student),
      submission: basis?.submission ?? null,
      ...addUp(weights, marks.get(student.userId), { correctness: proposed, bonus }),
      outdated: outdated.get(student.userId) ?? [],
      evidence,
    };
  });
}

export async function placeInClass(db: Database, courseId: string, userId: string): Promise<GradeSheet["inClass"]> {
  const ids = (await listMembers(db, { courseId, role: "student" })).map((student) => student.userId);
  const index = ids.indexOf(userId);
  return { place: index + 1, of: ids.length, previousId: ids[index - 1] ?? null, nextId: ids[index + 1] ?? null };
}
