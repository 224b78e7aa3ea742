import { stageOf } from "@clanmelee/grading";
import { EVALUATION_KINDS, UNDER_WAY, type Evaluation, type Store } from "@clanmelee/store";
import { auditRun } from "../audit/record.ts";
import { createEvaluation, readSetUp } from "../evaluations/create.ts";
import { requireMemory } from "../evaluations/memory.ts";
import { startEvaluation } from "../evaluations/start.ts";
import { HttpError } from "../http/problems.ts";
import { outOfStage } from "../stages/require.ts";
import { KINDS } from "./index.ts";

export async function rerunEvaluation(store: Store, id: string, startedById: string): Promise<Evaluation> {
  const { tournamentId, kind } = await store.db.evaluation.findUniqueOrThrow({ where: { id } });
  const { noRerun, audience } = EVALUATION_KINDS[kind];
  if (noRerun) throw new HttpError(409, noRerun);
  return startEvaluation(store, tournamentId, async (tx, tournament) => {
    const original = await tx.evaluation.findUniqueOrThrow({ where: { id } });
    if (original.setAsideAt) {
      const remedy = "This run has been set aside, and cannot count again. Use a newer one.";
      throw outOfStage(await stageOf(tx, tournament), remedy);
    }
    await KINDS[kind].beforeRerun?.(tx, tournament, original);
    // A double click must start one.
    const repeated = await tx.evaluation.findFirst({ where: { rerunOfId: id, ...UNDER_WAY } });
    if (repeated) return repeated;
    const setUp = await readSetUp(tx, id);
    await requireMemory(tx, setUp);
    await auditRun(tx, tournament, original, startedById, "rerun");
    return createEvaluation(tx, {
      ...setUp,
      startedById,
      rerunOfId: id,
      submissionId: original.submissionId,
      linedUpAt: original.linedUpAt,
      // What the whole course will see is reviewed first, and published by hand.
      publishedAt: audience === "owner" ? tournament.publishedAt : null,
    });
  });
}
