import { canBeMadeToFit, costliestOf, drawSeed, MEGABYTE } from "@clanmelee/engine";
import { largestMemoryMb, NOT_ENDED, runningWorkers, type Evaluation, type Store } from "@clanmelee/store";
import { createEvaluation } from "../../evaluations/create.ts";
import { startWithOpponents, presentEntries } from "../../evaluations/start.ts";
import { footprintsOf, requireMemory } from "../../evaluations/memory.ts";
import { requireBeforeFinal } from "../../stages/require.ts";
import type { GameAssets } from "../../http/game-assets.ts";
import { rulesOf } from "../../tournaments/settings.ts";
import { tiersOf } from "./tiers.ts";

const SHARE_REHEARSED = 1 / 5;

/** Tiers that cannot be played in the workers' memory are left out, so that the others are still rehearsed. */
export function startRehearsal(
  store: Store,
  assets: GameAssets,
  tournamentId: string,
  startedById: string,
): Promise<Evaluation> {
  return startWithOpponents(store, assets, tournamentId, async (locked) => {
    const { tx, tournament } = locked;
    await requireBeforeFinal(tx, tournament, "A rehearsal can start");
    const underWay = await tx.evaluation.findFirst({ where: { tournamentId, kind: "rehearsal", ...NOT_ENDED } });
    if (underWay) return underWay;

    const entries = await presentEntries(locked);
    const memoryMb = largestMemoryMb(await runningWorkers(tx));
    const footprints = await footprintsOf(tx, entries);
    const [rules, seed] = [rulesOf(tournament), drawSeed()];
    const rounds = tiersOf(rules, seed, footprints)
      .filter(
        ({ plans }) => !memoryMb || canBeMadeToFit(rules.game, costliestOf(plans), footprints, memoryMb * MEGABYTE),
      )
      .flatMap(({ plans }) => plans.slice(0, Math.ceil(plans.length * SHARE_REHEARSED)));
    if (rounds.length === 0) await requireMemory(tx, { ...rules, seed, entries });
    return createEvaluation(tx, { ...rules, tournamentId, startedById, kind: "rehearsal", seed, entries, rounds });
  });
}
