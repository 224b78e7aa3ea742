import type { RandomState } from "@clanmelee/engine";
import { recordMove } from "@clanmelee/grid";
import type { Move, Runner } from "@clanmelee/sdk/maze-runner";
import type { Difficulty } from "../../games/maze-runner/src/difficulty.ts";
import { layOut } from "../../games/maze-runner/src/level.ts";
import { Run } from "../../games/maze-runner/src/run.ts";
import { tally } from "../../games/maze-runner/src/score.ts";
import { advance, MOVES } from "../../games/maze-runner/src/tick.ts";

/** A runner's way through a maze, in this process. */
export function playOut(runner: Runner, difficulty: Difficulty, luck: RandomState) {
  const run = new Run(layOut(difficulty, luck));
  const moves: Move[] = [];
  while (!run.ending) {
    moves.push(runner.nextMove(run.view()));
    advance(run, moves.at(-1)!);
  }
  return { run, moves, recording: moves.map((move) => recordMove(MOVES, move)).join(""), ...tally(run) };
}
