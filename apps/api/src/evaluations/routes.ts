import { checksBeforeFinal } from "@clanmelee/store";
import * as z from "zod";
import type { Routes } from "../http/api.ts";
import { byId, noContent } from "../http/fields.ts";
import { startFinal } from "../stages/final.ts";
import { cancelEvaluation } from "./cancel.ts";
import { startPractice } from "./practice.ts";
import { rerunEvaluation } from "./rerun.ts";
import { leaderboard, listedEvaluation, listPart, newEvaluation, startedEvaluation } from "./schemas.ts";
import { listEvaluations, viewListed } from "./views.ts";
import { ON_THE_BOARD } from "./visibility.ts";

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
    async (request, reply) => {
      const order = { ...request.body, tournamentId: request.params.id, startedById: request.user.id };
      const stillChecking = (await checksBeforeFinal(db, request.params.id)).length;
      const started = await (order.final ? startFinal : startPractice)(store, supplies, order);
      return reply.code(201).send({ ...viewListed(started, request), stillChecking });
    },
  );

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
    (request) => listEvaluations(db, { tournamentId: request.params.id, ...ON_THE_BOARD }, request.query, request),
  );

  api.get(
    "/api/tournaments/:id/leaderboard",
    {
      config: { access: { who: "members", of: "tournament" }, isLeaderboard: true },
      compress: false,
      schema: {
        summary: "The standings of the newest finished evaluation, or else of the one under way",
        params: byId,
        response: { 200: leaderboard },
      },
    },
    (request, reply) => api.leaderboards.send(reply, request.params.id, request),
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
      const rerun = await rerunEvaluation(store, request.params.id, request.user.id);
      return reply.code(201).send(viewListed(rerun, request));
    },
  );

  api.post(
    "/api/evaluations/:id/cancel",
    {
      config: { access: { who: "staff", of: "evaluation" } },
      schema: { summary: "Stop an evaluation", params: byId, response: noContent },
    },
    async ({ params, user }, reply) => {
      await cancelEvaluation(db, params.id, user.id);
      return reply.code(204).send();
    },
  );
};
