import type { Action } from "./action.ts";
import type { Situation } from "./situation.ts";

/** Your bot extends this. One object plays all the levels of a run, so it can remember things in its fields. */
export abstract class Adventurer {
  /** What the leaderboard calls it. */
  abstract readonly name: string;

  /** Called once a tick. */
  abstract act(situation: Situation): Action;
}
