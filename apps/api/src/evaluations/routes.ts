import * as z from "zod";
import type { Routes } from "../http/api.ts";
import { byId, noContent } from "../http/fields.ts";
import { cancelEvaluation } from "./cancel.ts";
import { listedEvaluation, listPart } from "./schemas.ts";
import { listEvaluations } from "./views.ts";
import { LISTED_KINDS } from "./visibility.ts";

export const evaluationRoutes: Routes = (api, { db }) => {
  api.get(
    "/api/tournaments/:id/evaluations",
    {
      config: { access: { who: "members", of: "tournament" } },
      schema: {
        summary: "A tournament's evaluations, newest first",
        params: byId,
        querystring: listPart,
        response: { 200: z.array(listedEvaluation) },
      },
    },
    (request) => listEvaluations(db, { tournamentId: request.params.id, ...LISTED_KINDS }, request.query, request),
  );

  api.post(
    "/api/evaluations/:id/cancel",
    {
      config: { access: { who: "staff", of: "evaluation" } },
      schema: { summary: "Stop an evaluation", params: byId, response: noContent },
    },
    async ({ params, account }, reply) => {
      await cancelEvaluation(db, params.id, account.id);
      return reply.code(204).send();
    },
  );
};
