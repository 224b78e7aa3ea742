import { hash } from "node:crypto";
import { gameById } from "@clanmelee/registry";
import { fromJson, type Tournament } from "@clanmelee/store";
import * as z from "zod";
import type { Routes } from "../http/api.ts";
import { byId } from "../http/fields.ts";
import { Refusal } from "../http/problems.ts";
import { createTournament } from "./create.ts";
import { newTournament, opponents, tournament, tournamentChanges } from "./schemas.ts";
import { changeSettings, parseSettings, rulesOf } from "./settings.ts";

function viewTournament(
  { settingsJson, finalSeed, ...row }: Tournament,
  isStaff: boolean,
): z.output<typeof tournament> {
  return {
    ...row,
    settings: fromJson(settingsJson),
    publicToken: isStaff ? row.publicToken : null,
    finalSeedHash: hash("sha256", finalSeed),
  };
}

export const tournamentRoutes: Routes = (api, { db }, supplies) => {
  api.post(
    "/api/courses/:id/tournaments",
    {
      config: { access: { who: "staff", of: "course" } },
      schema: { summary: "Create a tournament", params: byId, body: newTournament, response: { 201: tournament } },
    },
    async ({ params, body, isStaff }, reply) => {
      const settings = parseSettings(gameById(body.game), body.settings);
      const created = await createTournament(db, { ...body, courseId: params.id, settings });
      return reply.code(201).send(viewTournament(created, isStaff));
    },
  );

  api.get(
    "/api/courses/:id/tournaments",
    {
      config: { access: { who: "members", of: "course" } },
      schema: { summary: "A course's tournaments, newest first", params: byId, response: { 200: z.array(tournament) } },
    },
    async ({ params, isStaff }) => {
      const rows = await db.tournament.findMany({ where: { courseId: params.id }, orderBy: { createdAt: "desc" } });
      return rows.map((row) => viewTournament(row, isStaff));
    },
  );

  api.get(
    "/api/tournaments/:id",
    {
      config: { access: { who: "members", of: "tournament" } },
      schema: { summary: "A tournament", params: byId, response: { 200: tournament } },
    },
    async ({ params, isStaff }) => viewTournament(await db.tournament.findUniqueOrThrow({ where: params }), isStaff),
  );

  api.patch(
    "/api/tournaments/:id",
    {
      config: { access: { who: "staff", of: "tournament" } },
      schema: {
        summary: "Change the name, or the settings of later evaluations",
        params: byId,
        body: tournamentChanges,
        response: { 200: tournament },
      },
    },
    async ({ params: where, body: { name, settings }, isStaff }) => {
      const rules = rulesOf(await db.tournament.findUniqueOrThrow({ where }));
      const settingsJson = settings && JSON.stringify(changeSettings(rules, settings));
      return viewTournament(await db.tournament.update({ where, data: { name, settingsJson } }), isStaff);
    },
  );

  api.put(
    "/api/tournaments/:id/opponents",
    {
      config: { access: { who: "staff", of: "tournament" } },
      schema: {
        summary: "Choose the example clans that play along",
        params: byId,
        body: opponents,
        response: { 200: tournament },
      },
    },
    async ({ params: where, body: { examples }, isStaff }) => {
      const known = await supplies.exampleNames(rulesOf(await db.tournament.findUniqueOrThrow({ where })).game);
      const unknown = examples.find((name) => !known.includes(name));
      if (unknown) throw new Refusal(400, `There is no example "${unknown}". Choose from: ${known.join(", ")}.`);
      const data = { opponents: known.filter((name) => examples.includes(name)) };
      return viewTournament(await db.tournament.update({ where, data }), isStaff);
    },
  );
};
