import type { RandomState } from "@clanmelee/engine/random";

/** Draws the random state for a game that is played without a server. */
export const drawRandomState = (): RandomState =>
  [...crypto.getRandomValues(new Int32Array(4))] as unknown as RandomState;
