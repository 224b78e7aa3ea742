import type { Action } from "./action.ts";
import type { Situation } from "./situation.ts";

/** Your bot extends this. One object plays all the levels of a run, so it can remember things in its fields. */
export abstract class Adventurer {
  readonly name: string;

  constructor(name: string) {
    this.name = name;
  }

  /** Called once a tick. */
  abstract act(situation: Situation): Action;
}
