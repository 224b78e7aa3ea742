import { LIVE_STAGES } from "@clanmelee/engine/live";
import * as z from "zod";

const round = z.int().describe("The round's number, from 1");
const stage = z.enum(LIVE_STAGES);
const total = z.int().describe("The sum of the player's points in this tournament's live rounds");
const puzzle = z.unknown().describe("In the game's own form");
const solution = z.unknown().describe("In the game's own form");
const answer = z.unknown().describe("The caller's in this round, as the server has it, or null");

export const status = z.object({
  round,
  stage,
  now: z.int().describe("The server's clock, in milliseconds since 1970"),
  startsAt: z.int().describe("By that clock"),
  durations: z.record(stage, z.int()).describe("This round's, in milliseconds"),
  msToNextPlay: z.int().describe("Once play has begun, to that of the next round"),
  followsEarlyEnd: z.boolean().describe("Whether staff ended the round before this one"),
  joined: z.boolean().describe("Whether the caller has joined this round"),
  total,
  answer,
});

export const registration = status.extend({ msToPlay: z.int() });
export const givenPuzzle = z.object({ round, puzzle });
export const practice = z.object({ puzzle, solution });
export const report = z.object({ round, answer: z.unknown().describe("In the game's own form") });
export const ending = z.object({ round });

export const ranking = z.object({
  round,
  ranking: z.array(z.object({ rank: z.int(), name: z.string(), points: z.int(), total, mine: z.boolean() })),
  puzzle,
  solution,
  answer,
});

export type LiveStatus = z.input<typeof status>;
