import type { RandomState } from "@clanmelee/engine";
import { recordMove } from "@clanmelee/grid";
import type { Move, Runner } from "@clanmelee/sdk/maze-runner";
import type { Difficulty } from "../levels/difficulty.ts";
import { layOut } from "../levels/index.ts";
import { Run } from "./run.ts";
import { tally, type Tally } from "./score.ts";
import { advance, MOVES } from "./tick.ts";

/** Plays a runner through a maze in this process, without the sandbox. */
export function playOut(
  runner: Runner,
  difficulty: Difficulty,
  randomState: RandomState,
): Tally & { run: Run; moves: Move[]; recording: string } {
  const run = new Run(layOut(difficulty, randomState));
  const moves: Move[] = [];
  while (!run.ending) {
    moves.push(runner.nextMove(run.view()));
    advance(run, moves.at(-1)!);
  }
  return { run, moves, recording: moves.map((move) => recordMove(MOVES, move)).join(""), ...tally(run) };
}
