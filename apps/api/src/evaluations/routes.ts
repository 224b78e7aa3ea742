import { endEvaluation, NO_SPARRING } from "@clanmelee/store";
import * as z from "zod";
import type { Routes } from "../http/api.ts";
import { byId, noContent } from "../http/fields.ts";
import { Refusal } from "../http/problems.ts";
import { leaderboard, listedEvaluation, newEvaluation, startedEvaluation } from "./schemas.ts";
import { rerunEvaluation, startEvaluation } from "./start.ts";
import { listEvaluations, viewLeaderboard } from "./views.ts";

export const evaluationRoutes: Routes = (api, store, supplies) => {
  const { db } = store;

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
    async ({ params, body, user }, reply) => {
      const started = await startEvaluation(store, supplies, {
        ...body,
        tournamentId: params.id,
        startedById: user.id,
      });
      return reply.code(201).send(started);
    },
  );

  api.get(
    "/api/tournaments/:id/evaluations",
    {
      config: { access: { who: "members", of: "tournament" } },
      schema: {
        summary: "A tournament's evaluations, newest first",
        params: byId,
        response: { 200: z.array(listedEvaluation) },
      },
    },
    (request) => listEvaluations(db, { tournamentId: request.params.id, ...NO_SPARRING }, request),
  );

  api.get(
    "/api/tournaments/:id/leaderboard",
    {
      config: { access: { who: "members", of: "tournament" } },
      schema: {
        summary: "The standings of the newest finished evaluation, or else of the one under way",
        params: byId,
        response: { 200: leaderboard },
      },
    },
    (request) => viewLeaderboard(db, request.params.id, request),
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
    async ({ params, user }, reply) => reply.code(201).send(await rerunEvaluation(store, params.id, user.id)),
  );

  api.post(
    "/api/evaluations/:id/cancel",
    {
      config: { access: { who: "staff", of: "evaluation" } },
      schema: { summary: "Stop an evaluation", params: byId, response: noContent },
    },
    async ({ params }, reply) => {
      if (!(await endEvaluation(db, params.id, { status: "cancelled" }))) {
        throw new Refusal(409, "This evaluation has ended already.");
      }
      return reply.code(204).send();
    },
  );
};
