import { deriveSeed } from "@clanmelee/engine";
import { countingFinal, UNDER_WAY, type Evaluation, type Prisma, type Tournament } from "@clanmelee/store";
import { createEvaluation, fixtureOf } from "../evaluations/create.ts";

/** One seed at a time, and only while nothing else is being played, so that nobody waits long for a curiosity. */
export async function createLuckRun(tx: Prisma.TransactionClient, tournament: Tournament): Promise<Evaluation | null> {
  const { id, finalSeed, luckSeedsLeft } = tournament;
  if (luckSeedsLeft === 0 || (await tx.evaluation.count({ where: UNDER_WAY }))) return null;
  await tx.tournament.update({ where: { id }, data: { luckSeedsLeft: { decrement: 1 } } });
  // Nobody chooses these seeds either, and they tell nothing about the final's.
  const seed = deriveSeed(finalSeed, "luck", await tx.evaluation.count({ where: { tournamentId: id, kind: "luck" } }));
  const final = (await countingFinal(tx, id))!;
  return createEvaluation(tx, { ...(await fixtureOf(tx, final.id)), kind: "luck", seed, startedById: null });
}
