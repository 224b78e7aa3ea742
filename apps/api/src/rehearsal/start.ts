import { drawSeed, type Entrant } from "@clanmelee/engine";
import { fromJson, NOT_ENDED, runningWorkers, type Evaluation, type Store } from "@clanmelee/store";
import { createEvaluation } from "../evaluations/create.ts";
import { launchWithOpponents, presentEntries } from "../evaluations/launch.ts";
import { Refusal } from "../http/problems.ts";
import { requireBeforeFinal } from "../stages/require.ts";
import type { Supplies } from "../supplies.ts";
import { rulesOf } from "../tournaments/settings.ts";
import { fitsOn, forecastOf } from "./forecast.ts";
import { tiersOf } from "./tiers.ts";

const SHARE_REHEARSED = 1 / 5;

/** Tiers that will not fit are left out, so that the others are still rehearsed. */
export async function startRehearsal(
  store: Store,
  supplies: Supplies,
  tournamentId: string,
  startedById: string,
): Promise<Evaluation> {
  const workers = await runningWorkers(store.db);
  return launchWithOpponents(store, supplies, tournamentId, async (field) => {
    const { tx, tournament, opponents } = field;
    await requireBeforeFinal(tx, tournament, "A rehearsal can start");
    const underWay = await tx.evaluation.findFirst({ where: { tournamentId, kind: "rehearsal", ...NOT_ENDED } });
    if (underWay) return underWay;

    const entries = await presentEntries(field);
    const stored = await tx.submission.findMany({
      where: { id: { in: entries.flatMap(({ submissionId }) => submissionId ?? []) } },
      select: { entrantJson: true },
    });
    const entrants = [...stored.map(({ entrantJson }) => fromJson<Entrant>(entrantJson!)), ...opponents];
    const [rules, seed] = [rulesOf(tournament), drawSeed()];
    const tiers = tiersOf(supplies, rules, seed, entrants);
    const rounds = tiers
      .filter(({ memoryMb }) => fitsOn(workers, memoryMb))
      .flatMap(({ plans }) => plans.slice(0, Math.ceil(plans.length * SHARE_REHEARSED)));
    if (rounds.length === 0) throw new Refusal(409, forecastOf(tiers, [], workers).remedy!);
    return createEvaluation(tx, { ...rules, tournamentId, startedById, kind: "rehearsal", seed, entries, rounds });
  });
}
