// An action is one 32-bit word. It has the member's type and clan id, in the same bits as in its state, and its points.
import { identityOf } from "@clanmelee/sdk/internal";

const POINT_BITS = 12;
const POINTS = (1 << POINT_BITS) - 1;

/** Stands for a missing partner, or one whose clan has forfeited. No real action has this many points. */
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

/** Checks whether an action is an attack by one clan. `weakestAttack` is that clan's attack of 1 point. */
export function isAttackBy(action: number, weakestAttack: number): boolean {
  // This is a single comparison, because separate tests of the clan and the points would be hard for the CPU to
  // predict.
  return (action - weakestAttack) >>> 0 < POINTS;
}
