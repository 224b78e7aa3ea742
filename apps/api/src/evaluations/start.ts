import { drawSeed, lineUp } from "@clanmelee/engine";
import { gameById } from "@clanmelee/registry";
import { enteredSubmissions, fromJson, offerRounds, type Store } from "@clanmelee/store";
import type * as z from "zod";
import { Refusal } from "../http/problems.ts";
import type { newEvaluation, startedEvaluation } from "./schemas.ts";

interface Order extends z.infer<typeof newEvaluation> {
  tournamentId: string;
  startedById: string;
}

/** Fixes the submissions, seed, settings and rules version. Nothing that happens later changes the result. */
export async function startEvaluation(store: Store, order: Order): Promise<z.output<typeof startedEvaluation>> {
  const { db } = store;
  const { tournamentId, startedById, final = false } = order;
  const tournament = await db.tournament.findUniqueOrThrow({ where: { id: tournamentId } });
  const game = gameById(tournament.game);

  const stillChecking = await db.submission.count({ where: { tournamentId, status: "checking" } });
  const entrants = lineUp(await enteredSubmissions(db, tournamentId));
  const { min, max } = game.entrants;
  if (entrants.length < min || entrants.length > max) {
    const remedy =
      entrants.length > max
        ? "Split the class."
        : `Wait for more uploads (${stillChecking} still being checked), and try again.`;
    throw new Refusal(
      409,
      `${game.title} needs ${min} to ${max} students with an accepted submission, and has ${entrants.length}. ${remedy}`,
    );
  }

  const seed = final ? tournament.finalSeed : (order.seed ?? drawSeed());
  const settings = game.settings.parse(fromJson(tournament.settingsJson));
  const plans = game.planRounds(seed, settings);
  const entries = entrants.map(({ submissionId, name }, position) => ({ submissionId, name, position }));
  const evaluation = await db.evaluation.create({
    data: {
      tournamentId,
      startedById,
      final,
      seed,
      settingsJson: JSON.stringify(settings),
      rulesVersion: game.rulesVersion,
      roundCount: plans.length,
      entries: { createMany: { data: entries } },
    },
  });
  void offerRounds(store, evaluation.id, plans);
  return { ...evaluation, stillChecking };
}
