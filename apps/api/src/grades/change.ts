import { readRubric } from "@clanmelee/grading";
import { lockTournament, PRESENT_STUDENT, recordAudit, type AuditedAct, type Database } from "@clanmelee/store";
import type * as z from "zod";
import { requireAsSeen } from "../http/conflicts.ts";
import { HttpError } from "../http/problems.ts";
import { requireAfterFinal } from "../stages/require.ts";
import type { weightChanges } from "./schemas.ts";
import { maximaOf, weightsOf, type Weights } from "./weights.ts";

type Act = Required<Pick<AuditedAct, "tournamentId" | "actorId">>;

export function changeWeights(
  db: Database,
  act: Act,
  { seen, ...given }: z.infer<typeof weightChanges>,
): Promise<Weights> {
  const wanted: Partial<Record<string, number>> = given;
  const { tournamentId } = act;
  return db.$transaction(async (tx) => {
    const { courseId } = await lockTournament(tx, tournamentId, "exclusive");
    const present = await readRubric(tx, tournamentId);
    requireAsSeen(seen, weightsOf(present), wanted);
    const rubric = present.map((row) => ({
      ...row,
      before: row.outOf,
      outOf: wanted[row.key] ?? row.outOf,
    }));
    const after = weightsOf(rubric);
    const changed = rubric.filter(({ before, outOf }) => before !== outOf);
    if (changed.length === 0) return after;

    const highest = await tx.score.groupBy({
      by: "part",
      where: { tournamentId, enrolment: PRESENT_STUDENT },
      _max: { points: true },
    });
    for (const [part, most] of Object.entries(maximaOf(after))) {
      const points = highest.find((row) => row.part === part)?._max.points ?? 0;
      if (points <= most) continue;
      throw new HttpError(
        409,
        `A student has ${points} for ${part}, which would now be out of ${most}. Entered marks are not rescaled, so change those first.`,
      );
    }
    for (const { key, outOf } of changed)
      await tx.criterion.updateMany({ where: { tournamentId, key }, data: { outOf } });
    const phrases = changed.map(({ title, before, outOf }) => `${title} from ${before} to ${outOf}`);
    const summary = `Changed the weights: ${phrases.join(", ")}.`;
    await recordAudit(tx, { ...act, courseId, action: "weights.changed", summary });
    return after;
  });
}

export function publishMarks(db: Database, act: Act, published: boolean): Promise<void> {
  return db.$transaction(async (tx) => {
    const tournament = await lockTournament(tx, act.tournamentId, "exclusive");
    const { id, courseId, marksPublishedAt } = tournament;
    if (published) await requireAfterFinal(tx, tournament, "Marks can be published");
    if (published === (marksPublishedAt !== null)) return;
    await tx.tournament.update({ where: { id }, data: { marksPublishedAt: published ? new Date() : null } });
    const summary = published ? "Published the marks." : "Withdrew the marks from the students' view.";
    await recordAudit(tx, { ...act, courseId, action: published ? "marks.published" : "marks.withdrawn", summary });
  });
}
