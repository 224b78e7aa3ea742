// What a member does in a turn, in one word: its points, under its type and clan id as they lie in its state.
import { identityOf } from "@clanmelee/sdk/internal";

/** The action of nobody, or of a member whose clan has forfeited. Its partner sits the turn out. */
export const NO_ACTION = -1;

const POINTS = 0xffff;

export function actionOf(state: number, points: number): number {
  return identityOf(state) | points;
}

export function healingIn(action: number): number {
  return action & POINTS & (action >> 31);
}

export function attackIn(action: number): number {
  return action & POINTS & ~(action >> 31);
}

/** Whether an action is that of a warrior of this clan, that attacked. */
export function isFriendlyFire(action: number, warriorIdentity: number): boolean {
  // One comparison, since either half alone would be a branch that is hard to predict.
  return ((action ^ warriorIdentity) - 1) >>> 16 === 0;
}
