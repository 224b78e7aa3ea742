import type { Direction } from "../grid/index.ts";
import type { Maze } from "./maze.ts";

/** A direction walks, "fire ..." uses the weapon in your hand, and "toggle" swaps sword and gun. Each takes a tick. */
export type Move = Direction | `fire ${Direction}` | "toggle" | "wait";

/** The move that swings the sword or shoots the gun: `fire("up")` is `"fire up"`. */
export function fire(direction: Direction): Move {
  return `fire ${direction}`;
}

/** Extend this class, and export yours as the default. Each maze gets a new object, which can remember things in it. */
export abstract class Runner {
  /** Shown on the leaderboard. */
  abstract readonly name: string;

  /** Called once in each tick. */
  abstract nextMove(maze: Maze): Move;
}
