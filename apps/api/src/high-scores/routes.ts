import { gameById } from "@clanmelee/registry";
import * as z from "zod";
import { GuessCounter } from "../accounts/guess-counter.ts";
import type { Routes } from "../http/api.ts";
import { gameId } from "../http/fields.ts";
import { dealRun, finishRun, requireBoard } from "./runs.ts";
import { board, dealtRun, finishedRun, MAX_RECORDING_LENGTH, table, verdict } from "./schemas.ts";
import { readTable } from "./table.ts";

const DEALS_A_MINUTE = 20;

export const highScoreRoutes: Routes = (api, { db }) => {
  const config = { access: { who: "accounts" } } as const;
  const params = z.object({ id: gameId });
  const ofBoard = z.strictObject({ board });
  const deals = new GuessCounter(db, DEALS_A_MINUTE, 60_000, "runs in a minute");

  api.post(
    "/api/games/:id/runs",
    { config, schema: { summary: "Start a run for a high score", params, body: ofBoard, response: { 201: dealtRun } } },
    async ({ params, body, user }, reply) => {
      await deals.count(user.id);
      return reply.code(201).send(await dealRun(db, user.id, gameById(params.id), body.board));
    },
  );

  api.post(
    "/api/games/:id/high-scores",
    {
      config,
      bodyLimit: 2 * MAX_RECORDING_LENGTH,
      schema: {
        summary: "Hand in a run's moves, to be replayed",
        params,
        body: finishedRun,
        response: { 200: verdict },
      },
    },
    ({ params, body, user }) => finishRun(db, user.id, gameById(params.id), body),
  );

  api.get(
    "/api/games/:id/high-scores",
    {
      config,
      schema: {
        summary: "The best scores in the caller's courses",
        params,
        querystring: ofBoard,
        response: { 200: table },
      },
    },
    ({ params, query, user }) => {
      const game = gameById(params.id);
      requireBoard(game, query.board);
      return readTable(db, user.id, game, query.board);
    },
  );
};
