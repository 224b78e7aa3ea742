import type { RandomState } from "@clanmelee/engine/random";

/** For a game that no server has dealt. */
export const drawLuck = (): RandomState => [...crypto.getRandomValues(new Int32Array(4))] as unknown as RandomState;
