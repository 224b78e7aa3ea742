import { listedEvaluation } from "../../evaluations/schemas.ts";
import { viewListed } from "../../evaluations/views.ts";
import type { Routes } from "../../http/api.ts";
import { byId } from "../../http/fields.ts";
import { reportOn } from "./report.ts";
import { rehearsal } from "./schemas.ts";
import { startRehearsal } from "./start.ts";

export const rehearsalRoutes: Routes = (api, store, assets) => {
  const { db } = store;
  const config = { access: { who: "staff", of: "tournament" } } as const;
  const path = "/api/tournaments/:id/rehearsal";

  api.get(
    path,
    {
      config,
      schema: { summary: "What to expect of the final, as things stand", params: byId, response: { 200: rehearsal } },
    },
    async ({ params }) => reportOn(db, assets, await db.tournament.findUniqueOrThrow({ where: params })),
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
      const started = await startRehearsal(store, assets, request.params.id, request.account.id);
      return reply.code(201).send(viewListed(started, request));
    },
  );
};
