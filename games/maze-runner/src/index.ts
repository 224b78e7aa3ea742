import type { Game, RoundPlan } from "@clanmelee/engine";
import { botGameParts, planAlike } from "@clanmelee/engine/bots";
import { explain, narrate } from "./explain.ts";
import { highScores } from "./high-scores.ts";
import { playRound, type MazeDetails } from "./round.ts";
import { settings, type MazeSettings } from "./settings.ts";

const planRounds = (seed: string, { repeat, difficulty }: MazeSettings): RoundPlan[] =>
  planAlike(seed, repeat, difficulty);

export const mazeRunner: Game<MazeSettings, RoundPlan, MazeDetails> = {
  id: "maze-runner",
  title: "Maze Runner",
  noun: "runner",
  rulesVersion: 1,
  settings,
  entrants: { min: 1, max: 1000 },
  driver: "@clanmelee/maze-runner/driver",
  starter: "games/maze-runner/starter",
  examples: "games/maze-runner/bots",
  importable: ["@clanmelee/sdk/maze-runner"],
  isPlayedInBrowser: true,
  ...botGameParts(planRounds),
  planRounds,
  play: playRound,
  explain,
  narrate,
  highScores,
};
