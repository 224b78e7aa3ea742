import { fire, Runner, step, type Maze, type Move } from "@clanmelee/sdk/maze-runner";

export default class MyRunner extends Runner {
  readonly name = "My Runner";

  // Called five times for each second of the game, until you escape or run out of lives or time.
  nextMove(maze: Maze): Move {
    // TODO: go round bombs. pathTo takes a second argument, which says what squares to avoid.
    // TODO: fetch some of maze.squaresWith("coin") while maze.ticksLeft allows it.
    const direction = maze.pathTo(maze.exit)?.[0];
    if (direction === undefined) return "wait";

    // TODO: "toggle" takes out the gun, which hits a monster before it can hit you.
    if (maze.monsterAt(step(maze.me, direction))) return fire(direction);
    return direction;
  }
}
