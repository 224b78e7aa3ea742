import { endEvaluation, readStandings, type Database, type Evaluation } from "@clanmelee/store";
import { markEntrants } from "./correctness.ts";

/**
 * Stores an evaluation's standings and marks, if all its rounds are played. Call it after a round's commit, not within:
 * of two last rounds, at least one then counts them both.
 */
export async function finishIfComplete(db: Database, evaluation: Evaluation): Promise<void> {
  if ((await db.round.count({ where: { evaluationId: evaluation.id } })) < evaluation.roundCount) return;
  const [standings, marks] = [await readStandings(db, evaluation), await markEntrants(db, evaluation)];
  await db.$transaction(async (tx) => {
    const isFirst = await endEvaluation(tx, evaluation.id, { status: "done", standings });
    if (isFirst) await tx.correctness.createMany({ data: marks });
  });
}
