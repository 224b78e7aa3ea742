import type { LivePlay } from "@clanmelee/engine/live";
import { MAX_WORDS, TABLE_SIZE } from "@clanmelee/sdk/wwwordz";
import * as z from "zod";
import { pose } from "./levels/index.ts";
import { judge, mergeWords, sumPoints } from "./rules/scoring.ts";
import type { WordSettings } from "./settings.ts";

export const live: LivePlay<WordSettings, string, string[], string[]> = {
  durations: ({ stageSeconds: { join, play, report, ranking } }) => ({
    join: join * 1000,
    play: play * 1000,
    report: report * 1000,
    ranking: ranking * 1000,
  }),
  pose,
  answer: z.array(z.string().max(TABLE_SIZE ** 2)).max(MAX_WORDS),
  merge: mergeWords,
  score: (solution, answer) => sumPoints(judge(solution, answer).right),
};
