import * as z from "zod";
import { gameId } from "../games/routes.ts";
import { id, instant, name, settings } from "../http/fields.ts";

export const newTournament = z.object({
  name,
  game: gameId,
  settings: settings.default({}).describe("The game's settings. Those left out get their defaults."),
});

export const tournamentChanges = z.strictObject({
  name: name.optional(),
  settings: settings.optional().describe("Those left out stay as they are"),
});

export const opponents = z.object({ examples: z.array(name).max(1000) });

export const tournament = z.object({
  id,
  courseId: id,
  name: z.string(),
  game: z.string(),
  settings,
  opponents: z.array(z.string()).describe("The example clans that play along, and take no bonus"),
  publicToken: z.string().nullable().describe("Of the public link, for staff only"),
  finalSeedHash: z.string().describe("SHA-256 of the seed that the final will use"),
  createdAt: instant,
});

export type TournamentView = z.input<typeof tournament>;
