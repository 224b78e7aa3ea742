import * as z from "zod";
import { listedEvaluation, listPart } from "../../evaluations/schemas.ts";
import { viewListed } from "../../evaluations/views.ts";
import type { Routes } from "../../http/api.ts";
import { byId } from "../../http/fields.ts";
import { listedSparring, listSparrings } from "./list.ts";
import { startSparring } from "./start.ts";

export const sparringRoutes: Routes = (api, store, assets) => {
  api.post(
    "/api/submissions/:id/spar",
    {
      config: { access: { who: "owner", of: "submission" } },
      schema: {
        summary: "Start a short, private evaluation against the game's example bots",
        params: byId,
        response: { 201: listedEvaluation },
      },
    },
    async (request, reply) =>
      reply
        .code(201)
        .send(viewListed(await startSparring(store, assets, request.params.id, request.account.id), request)),
  );

  api.get(
    "/api/tournaments/:id/sparrings",
    {
      config: { access: { who: "members", of: "tournament" } },
      schema: {
        summary: "The caller's sparrings, or for staff everyone's, newest first",
        params: byId,
        querystring: listPart,
        response: { 200: z.array(listedSparring) },
      },
    },
    (request) => listSparrings(store.db, request.params.id, request.query, request),
  );
};
