import { stageOf, UNDER_WAY, type Evaluation, type Prisma, type Store, type Tournament } from "@clanmelee/store";
import { auditRun } from "../audit/record.ts";
import { Refusal } from "../http/problems.ts";
import { markMissedByRerun } from "../late-work/runs.ts";
import { outOfStage, requireNoFinalUnderWay, requireOpen } from "../stages/require.ts";
import { createEvaluation, fixtureOf } from "./create.ts";
import { launch } from "./launch.ts";
import { requireMemory } from "./memory.ts";

const NO_RERUN: Partial<Record<Evaluation["kind"], string>> = {
  sparring: "A sparring cannot be rerun. Its owner can start another.",
  luck: "A further seed cannot be rerun. Ask for more seeds instead.",
  rehearsal: "A rehearsal cannot be rerun. Start another.",
};

/** Throws unless the evaluation may be played once more in the tournament's present stage. */
async function requireReplayable(tx: Prisma.TransactionClient, tournament: Tournament, run: Evaluation): Promise<void> {
  if (run.kind === "practice") await requireOpen(tx, tournament, "A practice can be rerun");
  if (run.kind === "final") await requireNoFinalUnderWay(tx, tournament);
  const stage = await stageOf(tx, tournament);
  if (run.setAsideAt) throw outOfStage(stage, "This run has been set aside, and cannot count again. Use a newer one.");
  if (run.kind === "final" && !run.linedUpAt) {
    throw outOfStage(stage, "This run ended before its line-up was fixed. Start the final again instead.");
  }
}

export async function rerunEvaluation(store: Store, id: string, startedById: string): Promise<Evaluation> {
  const { tournamentId, kind } = await store.db.evaluation.findUniqueOrThrow({ where: { id } });
  if (NO_RERUN[kind]) throw new Refusal(409, NO_RERUN[kind]);
  return launch(store, tournamentId, async (tx, tournament) => {
    const original = await tx.evaluation.findUniqueOrThrow({ where: { id } });
    await requireReplayable(tx, tournament, original);
    // A double click must start one.
    const repeated = await tx.evaluation.findFirst({ where: { rerunOfId: id, ...UNDER_WAY } });
    if (repeated) return repeated;
    if (kind === "final") await markMissedByRerun(tx, tournament);
    const fixture = await fixtureOf(tx, id);
    await requireMemory(tx, fixture);
    await auditRun(tx, tournament, original, startedById, "rerun");
    return createEvaluation(tx, {
      ...fixture,
      startedById,
      rerunOfId: id,
      lateSubmissionId: original.lateSubmissionId,
      linedUpAt: original.linedUpAt,
      publishedAt: kind === "late" ? tournament.publishedAt : null,
    });
  });
}
