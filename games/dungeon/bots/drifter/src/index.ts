import { Adventurer, isOpen, step, turn, type Action, type Direction, type Situation } from "@clanmelee/sdk/dungeon";

/** In quarter turns: right, straight on, left, back. */
const PREFERENCES = [1, 0, -1, 2];

export default class Drifter extends Adventurer {
  readonly name = "Drifter";
  private facing: Direction = "up";

  act(situation: Situation): Action {
    const ways = PREFERENCES.map((quarters) => turn(this.facing, quarters));
    const way = ways.find((direction) => isOpen(situation, step(situation.me, direction)));
    if (!way) return "wait";
    this.facing = way;
    return way;
  }
}
