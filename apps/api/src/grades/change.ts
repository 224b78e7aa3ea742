import { describeGivenFor, WEIGHT_LABELS } from "@clanmelee/messages";
import {
  lockTournament,
  lockUser,
  recordAudit,
  storable,
  type AuditedAct,
  type Database,
  type Marks,
} from "@clanmelee/store";
import { requireStudent } from "../courses/members.ts";
import { Refusal } from "../http/problems.ts";
import { requireAfterFinal } from "../stages/require.ts";
import { findMarkedVersion, recordGivenFor } from "./given-for.ts";
import type { GradeChanges } from "./schemas.ts";
import { CRITERIA, maximaOf, OVERRIDES, weightsOf, type Maxima, type Weights } from "./weights.ts";

type Act = Required<Pick<AuditedAct, "tournamentId" | "actorId">>;

type Entries = Omit<GradeChanges, "confirm" | "submissionId">;

const PARTS = [...CRITERIA, ...OVERRIDES];

/** The columns that differ from what is stored. An override with a new reason differs too. */
function differences(before: Marks | null, { reason, comment, ...given }: Entries): Partial<Marks> {
  const wanted: Partial<Marks> = { ...given };
  if (comment !== undefined) wanted.comment = storable(comment ?? "").trim() || null;
  for (const part of OVERRIDES) {
    if (given[part] === null) wanted[`${part}Reason`] = null;
    else if (given[part] !== undefined && reason) wanted[`${part}Reason`] = reason;
  }
  const differs = ([column, value]: [string, unknown]): boolean => value !== (before?.[column as keyof Marks] ?? null);
  return Object.fromEntries(Object.entries(wanted).filter(differs));
}

function describe(before: Marks | null, data: Partial<Marks>, reason: string | undefined): string {
  const changes = PARTS.filter((part) => part in data).map((part) => {
    const unset = OVERRIDES.some((override) => override === part) ? "the proposal" : "none";
    return `Changed the ${part} mark from ${before?.[part] ?? unset} to ${data[part] ?? unset}.`;
  });
  if ("comment" in data) changes.push(data.comment ? `Commented: "${data.comment}"` : "Removed the comment.");
  return [...changes, ...(reason ? [`Reason: ${reason}`] : [])].join(" ");
}

export function changeMarks(
  db: Database,
  act: Act & { studentId: string },
  { confirm = [], submissionId, ...changes }: GradeChanges,
): Promise<void> {
  const { tournamentId, studentId } = act;
  return db.$transaction(async (tx) => {
    const tournament = await lockTournament(tx, tournamentId, "to rely on");
    const { courseId } = tournament;
    await lockUser(tx, studentId);
    await requireStudent(tx, tournament, studentId);
    const where = { tournamentId_studentId: { tournamentId, studentId } };
    const before = await tx.marks.findUnique({ where });
    const data = differences(before, changes);
    const version = await findMarkedVersion(tx, act, submissionId);
    const { givenForJson, confirmed } = recordGivenFor(before, data, confirm, version?.id ?? null);
    if (Object.keys(data).length + confirmed.length === 0) return;

    for (const [part, most] of Object.entries(maximaOf(weightsOf(tournament)))) {
      const points = data[part as keyof Maxima] ?? 0;
      if (points > most) throw new Refusal(400, `The ${part} mark can be at most ${most}, not ${points}.`);
    }
    if (!changes.reason && OVERRIDES.some((part) => typeof data[part] === "number")) {
      throw new Refusal(400, "An override needs a reason, which the student will see. Give one.");
    }
    if (!changes.reason && tournament.marksPublishedAt && PARTS.some((part) => part in data)) {
      throw new Refusal(400, "The marks are published, so a change of points needs a reason. Give one.");
    }
    const update = { ...data, givenForJson };
    await tx.marks.upsert({ where, create: { ...update, tournamentId, studentId }, update });
    const kept = `Kept as given ${describeGivenFor(version)}: ${confirmed.join(", ")}.`;
    const summary = `${confirmed.length > 0 ? kept : ""} ${describe(before, data, changes.reason)}`.trim();
    await recordAudit(tx, { ...act, courseId, action: "marks.changed", summary });
  });
}

export function changeWeights(db: Database, act: Act, changes: Partial<Weights>): Promise<Weights> {
  const { tournamentId } = act;
  return db.$transaction(async (tx) => {
    const tournament = await lockTournament(tx, tournamentId, "to change");
    const { courseId } = tournament;
    const before = weightsOf(tournament);
    const after = { ...before, ...changes };
    const changed = (Object.keys(after) as (keyof Weights)[]).filter((key) => after[key] !== before[key]);
    if (changed.length === 0) return after;

    const { _max: highest } = await tx.marks.aggregate({
      where: { tournamentId, student: { memberships: { some: { courseId, role: "student" } } } },
      _max: { correctness: true, design: true, style: true, tests: true, git: true, overall: true },
    });
    for (const [part, most] of Object.entries(maximaOf(after))) {
      const points = highest[part as keyof Maxima] ?? 0;
      if (points <= most) continue;
      throw new Refusal(
        409,
        `A student has ${points} for ${part}, which would now be out of ${most}. Entered marks are not rescaled, so change those first.`,
      );
    }
    await tx.tournament.update({ where: { id: tournamentId }, data: { weightsJson: JSON.stringify(after) } });
    const phrases = changed.map((key) => `${WEIGHT_LABELS[key]} from ${before[key]} to ${after[key]}`);
    const summary = `Changed the weights: ${phrases.join(", ")}.`;
    await recordAudit(tx, { ...act, courseId, action: "weights.changed", summary });
    return after;
  });
}

export function publishMarks(db: Database, act: Act, published: boolean): Promise<void> {
  return db.$transaction(async (tx) => {
    const tournament = await lockTournament(tx, act.tournamentId, "to change");
    const { id, courseId, marksPublishedAt } = tournament;
    if (published) await requireAfterFinal(tx, tournament, "Marks can be published");
    if (published === (marksPublishedAt !== null)) return;
    await tx.tournament.update({ where: { id }, data: { marksPublishedAt: published ? new Date() : null } });
    const summary = published ? "Published the marks." : "Withdrew the marks from the students' view.";
    await recordAudit(tx, { ...act, courseId, action: published ? "marks.published" : "marks.withdrawn", summary });
  });
}
