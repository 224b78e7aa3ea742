import { hash } from "node:crypto";
import { drawSeed, type Game, type GameSettings } from "@clanmelee/engine";
import { gameById, games } from "@clanmelee/registry";
import { fromJson, type Tournament } from "@clanmelee/store";
import * as z from "zod";
import type { Routes } from "../http/api.ts";
import { byId, id, instant, name } from "../http/fields.ts";
import { invalid, Refusal } from "../http/problems.ts";

const FINAL_SEED_BYTES = 32;
/** Each round is a job and a row. */
const MAX_ROUNDS = 10_000;

const settings = z.record(z.string(), z.unknown());

const newTournament = z.object({
  name,
  game: z.enum(games.map((game) => game.id)),
  settings: settings.default({}).describe("The game's settings. Those left out get their defaults."),
});

const tournament = z.object({
  id,
  courseId: id,
  name: z.string(),
  game: z.string(),
  settings,
  finalSeedHash: z.string().describe("SHA-256 of the seed that the final will use"),
  createdAt: instant,
});

export type TournamentView = z.input<typeof tournament>;

function viewTournament({ settingsJson, finalSeed, ...row }: Tournament): z.output<typeof tournament> {
  return { ...row, settings: fromJson(settingsJson), finalSeedHash: hash("sha256", finalSeed) };
}

function parseSettings(game: Game, given: unknown): GameSettings {
  const { data, error } = game.settings.safeParse(given);
  if (error) throw invalid("body.settings", error.issues);
  const rounds = game.planRounds("", data).length;
  if (rounds > MAX_ROUNDS) throw new Refusal(400, `These settings make ${rounds} rounds. Use at most ${MAX_ROUNDS}.`);
  return data;
}

export const tournamentRoutes: Routes = (api, { db }) => {
  api.post(
    "/api/courses/:id/tournaments",
    {
      config: { access: { who: "staff", of: "course" } },
      schema: { summary: "Create a tournament", params: byId, body: newTournament, response: { 201: tournament } },
    },
    async ({ params, body }, reply) => {
      const created = await db.tournament.create({
        data: {
          courseId: params.id,
          name: body.name,
          game: body.game,
          settingsJson: JSON.stringify(parseSettings(gameById(body.game), body.settings)),
          finalSeed: drawSeed(FINAL_SEED_BYTES),
        },
      });
      return reply.code(201).send(viewTournament(created));
    },
  );

  api.get(
    "/api/courses/:id/tournaments",
    {
      config: { access: { who: "members", of: "course" } },
      schema: { summary: "A course's tournaments, newest first", params: byId, response: { 200: z.array(tournament) } },
    },
    async ({ params }) => {
      const rows = await db.tournament.findMany({ where: { courseId: params.id }, orderBy: { createdAt: "desc" } });
      return rows.map(viewTournament);
    },
  );

  api.get(
    "/api/tournaments/:id",
    {
      config: { access: { who: "members", of: "tournament" } },
      schema: { summary: "A tournament", params: byId, response: { 200: tournament } },
    },
    async ({ params }) => viewTournament(await db.tournament.findUniqueOrThrow({ where: params })),
  );
};
