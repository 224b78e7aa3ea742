// What a member does in a turn, in one word: its type and clan id as they lie in its state, and its points.
import { identityOf } from "@clanmelee/sdk/internal";

const POINT_BITS = 12;
const POINTS = (1 << POINT_BITS) - 1;

/** The action of nobody, or of a member whose clan has forfeited: more points than anyone has. Its partner sits out. */
export const NO_ACTION = POINTS;

export function actionOf(state: number, points: number): number {
  return identityOf(state) | points;
}

export function pointsIn(action: number): number {
  return action & POINTS;
}

export function healingIn(action: number): number {
  return action & POINTS & (action >> 31);
}

/** Whether an action lies among a clan's attacks, which begin with its `weakestAttack`, of 1 point. */
export function isAttackBy(action: number, weakestAttack: number): boolean {
  // One comparison, since asking for the clan and the points apart would be a branch that is hard to predict.
  return (action - weakestAttack) >>> 0 < POINTS;
}
