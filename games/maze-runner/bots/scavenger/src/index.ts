import {
  distanceBetween,
  findPath,
  fire,
  Runner,
  step,
  type Maze,
  type Move,
  type Position,
} from "@clanmelee/sdk/maze-runner";

const DETOUR_STEPS = 5;

export default class Scavenger extends Runner {
  readonly name = "Scavenger";

  nextMove(maze: Maze): Move {
    const isDeadly = (square: Position): boolean => maze.tileAt(square) === "big-bomb";
    const isOpen = (square: Position): boolean =>
      distanceBetween(square, maze.me) <= DETOUR_STEPS && !["wall", "big-bomb", "exit"].includes(maze.tileAt(square));

    const toCoin = findPath(maze, maze.me, (square) => maze.tileAt(square) === "coin", isOpen);
    const path = toCoin && toCoin.length <= DETOUR_STEPS ? toCoin : maze.pathTo(maze.exit, isDeadly);
    const direction = path?.[0];
    if (direction === undefined) return "wait";
    return maze.monsterAt(step(maze.me, direction)) ? fire(direction) : direction;
  }
}
