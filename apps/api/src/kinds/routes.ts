import { checksBeforeFinal } from "@clanmelee/store";
import { listedEvaluation, newEvaluation, startedEvaluation } from "../evaluations/schemas.ts";
import { viewListed } from "../evaluations/views.ts";
import type { Routes } from "../http/api.ts";
import { byId } from "../http/fields.ts";
import { startFinal } from "./final/start.ts";
import { KINDS } from "./index.ts";
import { startPractice } from "./practice/start.ts";
import { rerunEvaluation } from "./rerun.ts";

/** The routes that start evaluations: those that several kinds share, and each kind's own. */
export const kindRoutes: Routes = (api, store, assets) => {
  for (const { routes } of Object.values(KINDS)) routes?.(api, store, assets);

  api.post(
    "/api/tournaments/:id/evaluations",
    {
      config: { access: { who: "staff", of: "tournament" } },
      schema: {
        summary: "Start a practice evaluation, or the final",
        params: byId,
        body: newEvaluation.nullish(),
        response: { 201: startedEvaluation },
      },
    },
    async (request, reply) => {
      const asked = { ...request.body, tournamentId: request.params.id, startedById: request.account.id };
      const stillChecking = (await checksBeforeFinal(store.db, request.params.id)).length;
      const started = await (asked.final ? startFinal : startPractice)(store, assets, asked);
      return reply.code(201).send({ ...viewListed(started, request), stillChecking });
    },
  );

  api.post(
    "/api/evaluations/:id/rerun",
    {
      config: { access: { who: "staff", of: "evaluation" } },
      schema: {
        summary: "Start a new evaluation with the same entries, seed and settings",
        params: byId,
        response: { 201: listedEvaluation },
      },
    },
    async (request, reply) => {
      const rerun = await rerunEvaluation(store, request.params.id, request.account.id);
      return reply.code(201).send(viewListed(rerun, request));
    },
  );
};
