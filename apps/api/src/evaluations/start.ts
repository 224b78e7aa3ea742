import { drawSeed, type Entrant, type Game } from "@clanmelee/engine";
import { enteredSubmissions, isSparring, offerRounds, type Evaluation, type Store } from "@clanmelee/store";
import type * as z from "zod";
import { Refusal } from "../http/problems.ts";
import type { Supplies } from "../supplies.ts";
import { rulesOf } from "../tournaments/settings.ts";
import { createEvaluation, entriesOf } from "./create.ts";
import type { newEvaluation, startedEvaluation } from "./schemas.ts";

interface Order extends z.infer<typeof newEvaluation> {
  tournamentId: string;
  startedById: string;
}

async function loadOpponents(supplies: Supplies, game: Game, names: string[]): Promise<Entrant[]> {
  if (names.length === 0) return [];
  const examples = await supplies.examples(game);
  return names.map((name) => {
    const example = examples.get(name);
    if (!example)
      throw new Refusal(409, `This server no longer has the example "${name}". Choose the opponents again.`);
    return example;
  });
}

export async function startEvaluation(
  store: Store,
  supplies: Supplies,
  order: Order,
): Promise<z.output<typeof startedEvaluation>> {
  const { db } = store;
  const { tournamentId, startedById, final = false } = order;
  const tournament = await db.tournament.findUniqueOrThrow({ where: { id: tournamentId } });
  const { game, settings } = rulesOf(tournament);
  const opponents = await loadOpponents(supplies, game, tournament.opponents);

  const stillChecking = await db.submission.count({ where: { tournamentId, status: "checking" } });
  const entries = entriesOf(await enteredSubmissions(db, tournamentId), opponents);
  const { min, max } = game.entrants;
  if (entries.length < min || entries.length > max) {
    const remedy =
      entries.length > max
        ? "Split the class."
        : `Enter opponents, or wait for more uploads (${stillChecking} still being checked), and try again.`;
    throw new Refusal(409, `${game.title} needs ${min} to ${max} entrants, and has ${entries.length}. ${remedy}`);
  }

  const seed = final ? tournament.finalSeed : (order.seed ?? drawSeed());
  const kind = final ? "final" : "practice";
  const evaluation = await createEvaluation(db, { game, settings, tournamentId, startedById, kind, seed, entries });
  void offerRounds(store, evaluation);
  return { ...evaluation, stillChecking };
}

export async function rerunEvaluation(store: Store, id: string, startedById: string): Promise<Evaluation> {
  const original = await store.db.evaluation.findUniqueOrThrow({
    where: { id },
    include: { tournament: true, entries: { omit: { evaluationId: true } } },
  });
  if (isSparring(original)) throw new Refusal(409, "A sparring cannot be rerun. Its owner can start another.");
  const { tournament, tournamentId, settingsJson, kind, seed, entries } = original;
  const rules = rulesOf({ game: tournament.game, settingsJson });
  const evaluation = await createEvaluation(store.db, { ...rules, tournamentId, startedById, kind, seed, entries });
  void offerRounds(store, evaluation);
  return evaluation;
}
