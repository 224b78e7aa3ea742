import { drawSeed } from "@clanmelee/engine";
import { enqueueRounds, type Evaluation, type Store } from "@clanmelee/store";
import { createEvaluation, entriesOf } from "../../evaluations/create.ts";
import { HttpError } from "../../http/problems.ts";
import type { GameAssets } from "../../http/game-assets.ts";
import { rulesOf } from "../../tournaments/settings.ts";
import { enforceRateLimit } from "./rate-limit.ts";

export async function startSparring(
  store: Store,
  assets: GameAssets,
  submissionId: string,
  startedById: string,
): Promise<Evaluation> {
  const submission = await store.db.submission.findUnique({
    where: { id: submissionId, status: "accepted" },
    select: { tournament: true, botName: true, sourceHash: true },
  });
  if (!submission)
    throw new HttpError(409, "Only an accepted version can spar. Choose another, or wait for the check.");
  const { tournament, botName, sourceHash } = submission;
  const { game, settings } = rulesOf(tournament);
  const examples = [...(await assets.examples(game)).values()];

  const sparring = await store.db.$transaction(async (tx) => {
    await enforceRateLimit(tx, startedById);
    return createEvaluation(tx, {
      game,
      settings: { ...game.shorten(settings), bonus: [] },
      tournamentId: tournament.id,
      startedById,
      submissionId,
      kind: "sparring",
      seed: drawSeed(),
      entries: entriesOf([{ submissionId, name: botName!, sourceHash: sourceHash! }], examples),
    });
  });
  void enqueueRounds(store, sparring);
  return sparring;
}
