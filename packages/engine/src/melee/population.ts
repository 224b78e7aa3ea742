import { createCoins, type Coins } from "./coins.ts";
import { createPairing, type Pairing } from "./pairing.ts";
import { createTransfer, type Transfer } from "./transfer.ts";
import { createResolveTurn, type ResolveTurn } from "./resolve-turn.ts";

/**
 * The true state of every member, by position, and the loops that work on it. Living members are contiguous, clan by
 * clan. No clan can reach any of it. In the loops, `| 0` saves V8 a check for overflow.
 */
export interface Population extends Transfer {
  /** The most members that it can hold. Its arrays are longer, since the buckets need room too. */
  capacity: number;
  states: Int32Array;
  /** The points that each member spends in this turn. */
  spent: Int16Array;
  pairing: Pairing;
  coins: Coins;
  resolveTurn: ResolveTurn;
}

/** The capacity can be large, because memory pages that are never touched cost nothing. */
const USUAL_CAPACITY = 2 ** 24;

export function createPopulation(capacity: number, maxUnbucketed?: number): Population {
  const pairing = createPairing(capacity, maxUnbucketed);
  // The arrays have the same length, so that one bounds check serves all four.
  const states = new Int32Array(pairing.words.length);
  const spent = new Int16Array(pairing.words.length);
  const coins = createCoins(pairing.words.length);
  return {
    capacity,
    states,
    spent,
    pairing,
    coins,
    ...createTransfer(states, spent, pairing),
    resolveTurn: createResolveTurn(states, spent, pairing, coins),
  };
}

let cached: Population | undefined;

/**
 * Reuses one population for every round. As long as only one has been made, V8 compiles its arrays' addresses and
 * lengths into the loops, which makes them a third faster. Nothing carries over: a round writes every word that it
 * reads.
 */
export function populationFor(members: number): Population {
  if (!cached || cached.capacity < members) cached = createPopulation(Math.max(members, USUAL_CAPACITY));
  return cached;
}
