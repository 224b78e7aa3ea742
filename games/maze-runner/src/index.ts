import type { Game, RoundPlan } from "@clanmelee/engine";
import { botGameParts, planAlike } from "@clanmelee/engine/bots";
import { explain, narrate } from "./explain.ts";
import { highScores } from "./high-scores.ts";
import { play, type MazeDetails } from "./round.ts";
import { settings, type MazeSettings } from "./settings.ts";

const planRounds = (seed: string, { repeat, difficulty }: MazeSettings): RoundPlan[] =>
  planAlike(seed, repeat, difficulty);

export const mazeRunner: Game<MazeSettings, RoundPlan, MazeDetails> = {
  id: "maze-runner",
  title: "Maze Runner",
  noun: "runner",
  rulesVersion: 1,
  settings,
  entrants: { min: 2, max: 250 },
  driver: "@clanmelee/maze-runner/driver",
  starter: "games/maze-runner/starter",
  examples: "games/maze-runner/bots",
  importable: ["@clanmelee/sdk/maze-runner"],
  isPlayedInBrowser: true,
  planRounds,
  ...botGameParts(planRounds, "@clanmelee/maze-runner/sparring-partner"),
  play,
  explain,
  narrate,
  highScores,
};
