import { fire, Runner, step, turn, type Direction, type Maze, type Move } from "@clanmelee/sdk/maze-runner";

/** In quarter turns: right, ahead, left, back. */
const HAND_ON_WALL = [1, 0, -1, 2];
const LETTING_GO = [-1, 0, 1, 2];
const LETS_GO_EVERY = 13;

export default class WallHugger extends Runner {
  readonly name = "Wall Hugger";
  private facing: Direction = "right";
  private steps = 0;

  nextMove(maze: Maze): Move {
    const turns = (this.steps + 1) % LETS_GO_EVERY === 0 ? LETTING_GO : HAND_ON_WALL;
    const direction = turns
      .map((quarters) => turn(this.facing, quarters))
      .find((way) => !["wall", "big-bomb"].includes(maze.tileAt(step(maze.me, way))));
    if (direction === undefined) return "wait";
    if (maze.monsterAt(step(maze.me, direction))) return fire(direction);
    this.facing = direction;
    this.steps++;
    return direction;
  }
}
