import { gameById } from "@clanmelee/registry";
import * as z from "zod";
import { RateLimit } from "../http/rate-limit.ts";
import type { Routes } from "../http/api.ts";
import { gameId } from "../http/fields.ts";
import { startRun, findOpenRun, finishRun, requireBoard } from "./runs.ts";
import { board, startedRun, finishedRun, MAX_RECORDING_LENGTH, openRun, table, verdict } from "./schemas.ts";
import { readTable } from "./table.ts";

const RUNS_A_MINUTE = 20;
/** Each one is replayed, also a repeat. */
const HAND_INS_A_MINUTE = 60;

export const highScoreRoutes: Routes = (api, { db }) => {
  const config = { access: { who: "accounts" } } as const;
  const params = z.object({ id: gameId });
  const ofBoard = z.strictObject({ board });
  const rateLimit = new RateLimit(db, RUNS_A_MINUTE, 60_000, "runs in a minute");
  const handInLimit = new RateLimit(db, HAND_INS_A_MINUTE, 60_000, "runs handed in within a minute");

  api.post(
    "/api/games/:id/runs",
    {
      config,
      schema: { summary: "Start a run for a high score", params, body: ofBoard, response: { 201: startedRun } },
    },
    async ({ params, body, account }, reply) => {
      await rateLimit.count(account.id);
      return reply.code(201).send(await startRun(db, account.id, gameById(params.id), body.board));
    },
  );

  api.get(
    "/api/games/:id/open-run",
    { config, schema: { summary: "The caller's run that can still be handed in", params, response: { 200: openRun } } },
    async ({ params, account }) => ({ run: await findOpenRun(db, account.id, gameById(params.id)) }),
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
    async ({ params, body, account }) => {
      await handInLimit.count(account.id);
      return finishRun(db, account.id, gameById(params.id), body);
    },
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
    ({ params, query, account }) => {
      const game = gameById(params.id);
      requireBoard(game, query.board);
      return readTable(db, account.id, game, query.board);
    },
  );
};
