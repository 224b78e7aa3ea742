import type { Random } from "../random.ts";

/** One coin toss for each position and turn decides whether a member that runs away is caught. */
export interface Coins {
  /** A position's byte holds its coins of eight turns in a row. `coinMask` picks one of them. */
  bytes: Uint8Array;
  /** Call it in every turn from 1 on, with no more members than in the turn before. */
  toss(members: number, turn: number, random: Random): void;
}

export function coinMask(turn: number): number {
  return 1 << ((turn - 1) & 7);
}

export function createCoins(length: number): Coins {
  const words = new Int32Array((length + 3) >> 2);
  return {
    bytes: new Uint8Array(words.buffer, 0, length),
    toss(members, turn, random) {
      if (coinMask(turn) === 1) random.fill(words, (members + 3) >> 2);
    },
  };
}
