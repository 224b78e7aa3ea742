import { FINAL_STATUSES } from "@clanmelee/messages";
import { STAGES } from "@clanmelee/grading";
import * as z from "zod";
import { deadline, schedule, scheduleChanges } from "../deadlines/schemas.ts";
import { seen } from "../http/conflicts.ts";
import { gameId, id, instant, name, settings } from "../http/fields.ts";

export const newTournament = z.object({
  name,
  game: gameId,
  settings: settings.default({}).describe("The game's settings. Those left out get their defaults."),
  deadline: deadline.nullish(),
});

export const tournamentChanges = z.strictObject({
  name: name.optional(),
  settings: settings.optional().describe("Those left out stay as they are"),
  deadline: deadline.nullish().describe("Null removes it"),
  schedule: scheduleChanges
    .nullish()
    .describe("When practices start by themselves. What is left out stays, and null stops them"),
  seen,
});

export const opponents = z.object({ examples: z.array(name).max(1000), seen });

export const tournament = z.object({
  id,
  courseId: id,
  name: z.string(),
  game: z.string(),
  settings,
  opponents: z.array(z.string()).describe("The game's example bots that play along, and take no bonus"),
  publicToken: z.string().nullable().describe("Of the public link, for staff only"),
  finalSeedHash: z.string().describe("SHA-256 of the seed that the final will use"),
  finalSeed: z.string().nullable().describe("Null until publication"),
  stage: z.enum(STAGES),
  finalStatus: z.enum(FINAL_STATUSES).describe("Work handed in is late while the final is under way or played"),
  deadline: instant.nullable(),
  extendedUntil: instant.nullable().describe("The caller's own extension"),
  closedAt: instant.nullable().describe("When the final was started"),
  publishedAt: instant.nullable(),
  marksPublishedAt: instant.nullable().describe("Since when students see their marks"),
  schedule: schedule.nullable(),
  nextPracticeAt: instant.nullable(),
  createdAt: instant,
});
