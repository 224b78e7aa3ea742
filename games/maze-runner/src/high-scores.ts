import type { HighScores } from "@clanmelee/engine";
import { moveAt } from "@clanmelee/grid";
import { COUNTDOWN_MS, DIFFICULTIES, RECIPES, type Difficulty } from "./levels/difficulty.ts";
import { layOut } from "./levels/index.ts";
import { Run } from "./rules/run.ts";
import { tally } from "./rules/score.ts";
import { advance, MOVES, TICK_MS } from "./rules/tick.ts";

/** The server's clock may be this far ahead of the moves at no cost, which covers the countdown and the network. */
const FREE_MS = COUNTDOWN_MS + 2000;
/** This allows for a slow browser, whose ticks come late. */
const TIME_LIMITS_ALLOWED = 1.5;

/** A run that is handed in later than this after it was dealt is refused. */
export const longestRunMs = (difficulty: Difficulty): number =>
  RECIPES[difficulty].seconds * 1000 * TIME_LIMITS_ALLOWED + FREE_MS;

export const highScores: HighScores = {
  boards: DIFFICULTIES,
  verify({ board, randomState, recording, elapsedMs }) {
    const difficulty = board as Difficulty;
    if (elapsedMs > longestRunMs(difficulty)) {
      return { refusal: "By the server's clock, this run went on well past the time limit." };
    }
    const run = new Run(layOut(difficulty, randomState));
    for (let position = 0; position < recording.length; position++) {
      const move = moveAt(MOVES, recording, position);
      if (!move) return { refusal: `Letter ${position + 1} of the recording is no move.` };
      if (run.ending) return { refusal: "The recording goes on after the run has ended." };
      advance(run, move);
    }
    if (run.ending !== "escaped") return { refusal: "These moves do not reach the exit of the maze that was dealt." };
    const milliseconds = Math.max(run.ticks * TICK_MS, elapsedMs - FREE_MS);
    return { score: tally(run, milliseconds).score, milliseconds };
  },
};
