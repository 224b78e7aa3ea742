import { endEvaluation } from "@clanmelee/store";
import * as z from "zod";
import type { Routes } from "../http/api.ts";
import { byId, noContent } from "../http/fields.ts";
import { Refusal } from "../http/problems.ts";
import { evaluation, leaderboard, listedEvaluation, newEvaluation, roundInFull, startedEvaluation } from "./schemas.ts";
import { startEvaluation } from "./start.ts";
import { viewEvaluation, viewLeaderboard, viewListed, viewRound } from "./views.ts";

export const evaluationRoutes: Routes = (api, store) => {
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
      const started = await startEvaluation(store, { ...body, tournamentId: params.id, startedById: user.id });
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
    async (request) => {
      const rows = await db.evaluation.findMany({
        where: { tournamentId: request.params.id },
        orderBy: { createdAt: "desc" },
      });
      return rows.map((row) => viewListed(row, request));
    },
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

  api.get(
    "/api/evaluations/:id",
    {
      config: { access: { who: "members", of: "evaluation" } },
      schema: { summary: "An evaluation with its result so far", params: byId, response: { 200: evaluation } },
    },
    (request) => viewEvaluation(db, request.params.id, request),
  );

  api.get(
    "/api/evaluations/:id/rounds/:round",
    {
      config: { access: { who: "members", of: "evaluation" } },
      schema: {
        summary: "A played round with its details and console output",
        params: byId.extend({ round: z.coerce.number().pipe(z.int32().min(1)) }),
        response: { 200: roundInFull },
      },
    },
    (request) => viewRound(db, request.params.id, request.params.round, request),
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
