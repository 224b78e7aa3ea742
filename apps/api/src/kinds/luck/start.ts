import { deriveSeed } from "@clanmelee/engine";
import { countingFinal } from "@clanmelee/grading";
import { NOT_ENDED, type Evaluation, type Prisma, type Tournament } from "@clanmelee/store";
import { createEvaluation, readSetUp } from "../../evaluations/create.ts";

/** One seed at a time for each tournament, so that staff can stop them at any point. */
export async function createLuckRun(tx: Prisma.TransactionClient, tournament: Tournament): Promise<Evaluation | null> {
  const { id, finalSeed, luckSeedsLeft, luckSeedsDrawn } = tournament;
  const playing = { tournamentId: id, kind: "luck", ...NOT_ENDED } as const;
  if (luckSeedsLeft === 0 || (await tx.evaluation.count({ where: playing }))) return null;
  const data = { luckSeedsLeft: { decrement: 1 }, luckSeedsDrawn: { increment: 1 } };
  await tx.tournament.update({ where: { id }, data });
  // Nobody chooses these seeds either, and they tell nothing about the final's.
  const seed = deriveSeed(finalSeed, "luck", luckSeedsDrawn);
  const { id: finalId, rulesVersion } = (await countingFinal(tx, id))!;
  return createEvaluation(tx, {
    ...(await readSetUp(tx, finalId)),
    rulesVersion,
    kind: "luck",
    seed,
    startedById: null,
  });
}
