import { drawSeed } from "@clanmelee/engine";
import { enqueueRounds, type Evaluation, type Store } from "@clanmelee/store";
import { createEvaluation, entriesOf } from "../evaluations/create.ts";
import { Refusal } from "../http/problems.ts";
import type { Supplies } from "../supplies.ts";
import { rulesOf } from "../tournaments/settings.ts";
import { requireAllowance } from "./allowance.ts";

export async function startSparring(store: Store, supplies: Supplies, submissionId: string): Promise<Evaluation> {
  const submission = await store.db.submission.findUnique({
    where: { id: submissionId, status: "accepted" },
    select: { tournament: true, ownerId: true, botName: true, sourceHash: true },
  });
  if (!submission) throw new Refusal(409, "Only an accepted version can spar. Choose another, or wait for the check.");
  const { tournament, ownerId, botName, sourceHash } = submission;
  const { game, settings } = rulesOf(tournament);
  const examples = [...(await supplies.examples(game)).values()];

  const sparring = await store.db.$transaction(async (tx) => {
    await requireAllowance(tx, ownerId);
    return createEvaluation(tx, {
      game,
      settings: { ...game.shorten(settings), bonus: [] },
      tournamentId: tournament.id,
      startedById: ownerId,
      sparringSubmissionId: submissionId,
      kind: "sparring",
      seed: drawSeed(),
      entries: entriesOf([{ submissionId, name: botName!, sourceHash: sourceHash! }], examples),
    });
  });
  void enqueueRounds(store, sparring);
  return sparring;
}
