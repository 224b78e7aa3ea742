import { gameById } from "@clanmelee/registry";
import * as z from "zod";
import type { Routes } from "../http/api.ts";
import { byId } from "../http/fields.ts";
import { HttpError } from "../http/problems.ts";
import { changeTournament } from "./change.ts";
import { createTournament } from "./create.ts";
import { newTournament, opponents, tournament, tournamentChanges } from "./schemas.ts";
import { parseSettings, rulesOf } from "./settings.ts";
import { viewTournament } from "./views.ts";

export const tournamentRoutes: Routes = (api, { db }, assets) => {
  api.post(
    "/api/courses/:id/tournaments",
    {
      config: { access: { who: "staff", of: "course" } },
      schema: { summary: "Create a tournament", params: byId, body: newTournament, response: { 201: tournament } },
    },
    async (request, reply) => {
      const { params, body } = request;
      const settings = parseSettings(gameById(body.game), body.settings);
      const created = await createTournament(db, { ...body, courseId: params.id, settings });
      return reply.code(201).send(await viewTournament(db, created, request));
    },
  );

  api.get(
    "/api/courses/:id/tournaments",
    {
      config: { access: { who: "members", of: "course" } },
      schema: { summary: "A course's tournaments, newest first", params: byId, response: { 200: z.array(tournament) } },
    },
    async (request) => {
      const rows = await db.tournament.findMany({
        where: { courseId: request.params.id },
        orderBy: { createdAt: "desc" },
      });
      return Promise.all(rows.map((row) => viewTournament(db, row, request)));
    },
  );

  api.get(
    "/api/tournaments/:id",
    {
      config: { access: { who: "members", of: "tournament" } },
      schema: { summary: "A tournament", params: byId, response: { 200: tournament } },
    },
    async (request) => viewTournament(db, await db.tournament.findUniqueOrThrow({ where: request.params }), request),
  );

  api.patch(
    "/api/tournaments/:id",
    {
      config: { access: { who: "staff", of: "tournament" } },
      schema: {
        summary: "Change the name, the deadline, the schedule of practices, or the settings of later evaluations",
        params: byId,
        body: tournamentChanges,
        response: { 200: tournament },
      },
    },
    async (request) =>
      viewTournament(db, await changeTournament(db, request.params.id, request.account.id, request.body), request),
  );

  api.put(
    "/api/tournaments/:id/opponents",
    {
      config: { access: { who: "staff", of: "tournament" } },
      schema: {
        summary: "Choose the game's example bots that play along",
        params: byId,
        body: opponents,
        response: { 200: tournament },
      },
    },
    async (request) => {
      const { params: where, account } = request;
      const { examples, seen } = request.body;
      const known = await assets.exampleNames(rulesOf(await db.tournament.findUniqueOrThrow({ where })).game);
      const unknown = examples.find((name) => !known.includes(name));
      if (unknown) throw new HttpError(400, `There is no example "${unknown}". Choose from: ${known.join(", ")}.`);
      const changes = { opponents: known.filter((name) => examples.includes(name)), seen };
      return viewTournament(db, await changeTournament(db, where.id, account.id, changes), request);
    },
  );
};
