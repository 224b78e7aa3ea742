// What a member does in a turn, in one word: its type and clan id as they lie in its state, its points, and a coin that
// says whether it catches a partner that runs.
import { identityOf } from "@clanmelee/sdk/internal";

/** The action of nobody, or of a member whose clan has forfeited. Its partner sits the turn out. */
export const NO_ACTION = -1;

const POINTS = 0xffff;

export function actionOf(state: number, points: number, coin: number): number {
  return identityOf(state) | (points << 1) | coin;
}

export function coinIn(action: number): number {
  return action & 1;
}

export function healingIn(action: number): number {
  return (action >> 1) & POINTS & (action >> 31);
}

export function attackIn(action: number): number {
  return (action >> 1) & POINTS & ~(action >> 31);
}

/** Whether an action is that of a warrior of this clan, that attacked. */
export function isFriendlyFire(action: number, warriorIdentity: number): boolean {
  // One comparison, since either half alone would be a branch that is hard to predict.
  return ((action ^ warriorIdentity) - 2) >>> 16 === 0;
}
