import * as z from "zod";
import { line } from "../http/fields.ts";

export const MAX_RECORDING_LENGTH = 10_000;

export const board = line(50).describe("One of the game's tables, such as a difficulty");
const score = z.int();
const milliseconds = z.int().describe("The time that the score rests on");

export const startedRun = z.object({
  run: z.guid(),
  luck: z.tuple([z.int(), z.int(), z.int(), z.int()]).readonly().describe("The game lays out its level from this"),
});

export const openRun = z.object({ run: z.guid().nullable() });

export const finishedRun = z.strictObject({
  run: z.guid(),
  recording: line(MAX_RECORDING_LENGTH).describe("The moves, in the game's own notation"),
});

export const verdict = z.object({
  score,
  milliseconds,
  isBest: z.boolean().describe("Whether it is the caller's best"),
});

export const table = z.array(z.object({ rank: z.int(), name: z.string(), score, milliseconds, mine: z.boolean() }));

export type StartedRun = z.input<typeof startedRun>;
export type RunVerdict = z.input<typeof verdict>;
export type HighScoreRows = z.input<typeof table>;
