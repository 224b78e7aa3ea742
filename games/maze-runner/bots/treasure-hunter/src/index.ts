import { Runner, type Maze, type Move } from "@clanmelee/sdk/maze-runner";
import { fight } from "./fight.ts";
import { Navigator } from "./navigator.ts";

export default class TreasureHunter extends Runner {
  readonly name = "Treasure Hunter";
  private navigator: Navigator | undefined;

  nextMove(maze: Maze): Move {
    this.navigator ??= new Navigator(maze);
    const { direction, isLeaving } = this.navigator.choose(maze);
    return fight(maze, direction, isLeaving) ?? direction ?? "wait";
  }
}
