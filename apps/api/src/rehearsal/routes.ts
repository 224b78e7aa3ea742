import { drawSeed, type Entrant } from "@clanmelee/engine";
import { fromJson, NOT_ENDED, runningWorkers, type Evaluation, type Store } from "@clanmelee/store";
import { createEvaluation } from "../evaluations/create.ts";
import { listedEvaluation } from "../evaluations/schemas.ts";
import { launchWithOpponents, presentEntries } from "../evaluations/start.ts";
import { viewListed } from "../evaluations/views.ts";
import type { Routes } from "../http/api.ts";
import { byId } from "../http/fields.ts";
import { Refusal } from "../http/problems.ts";
import { requireBeforeFinal } from "../stages/require.ts";
import type { Supplies } from "../supplies.ts";
import { rulesOf } from "../tournaments/settings.ts";
import { fitsOn, forecastOf } from "./forecast.ts";
import { reportOn } from "./report.ts";
import { rehearsal } from "./schemas.ts";
import { tiersOf } from "./tiers.ts";

const SHARE_REHEARSED = 1 / 5;

/** Tiers that will not fit are left out, so that the others are still rehearsed. */
async function startRehearsal(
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
    const tiers = tiersOf(
      supplies,
      rules,
      seed,
      entrants.map(({ footprint }) => footprint),
    );
    const rounds = tiers
      .filter(({ memoryMb }) => fitsOn(workers, memoryMb))
      .flatMap(({ plans }) => plans.slice(0, Math.ceil(plans.length * SHARE_REHEARSED)));
    if (rounds.length === 0) throw new Refusal(409, forecastOf(tiers, [], workers).remedy!);
    return createEvaluation(tx, { ...rules, tournamentId, startedById, kind: "rehearsal", seed, entries, rounds });
  });
}

export const rehearsalRoutes: Routes = (api, store, supplies) => {
  const { db } = store;
  const config = { access: { who: "staff", of: "tournament" } } as const;
  const path = "/api/tournaments/:id/rehearsal";

  api.get(
    path,
    {
      config,
      schema: { summary: "What to expect of the final, as things stand", params: byId, response: { 200: rehearsal } },
    },
    async ({ params }) => reportOn(db, supplies, await db.tournament.findUniqueOrThrow({ where: params })),
  );

  api.post(
    path,
    {
      config,
      schema: {
        summary: "Play a fifth of each tier's rounds on another seed, for staff only",
        params: byId,
        response: { 201: listedEvaluation },
      },
    },
    async (request, reply) => {
      const started = await startRehearsal(store, supplies, request.params.id, request.user.id);
      return reply.code(201).send(viewListed(started, request));
    },
  );
};
