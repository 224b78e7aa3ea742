import { createCoins, type Coins } from "./coins.ts";
import { createPairing, type Pairing } from "./pairing.ts";
import { createRelay, type Relay } from "./relay.ts";
import { createSettle, type Settle } from "./settle.ts";

/**
 * The true state of a melee, by position, and the loops that work on it. The living stand together, clan by clan. No
 * clan can reach any of it. In the loops, `| 0` spares V8 a check for overflow.
 */
export interface Field extends Relay {
  /** The most members that it can hold. Its arrays are longer, since halls need room too. */
  capacity: number;
  states: Int32Array;
  /** This turn's points. */
  spent: Int16Array;
  pairing: Pairing;
  coins: Coins;
  settle: Settle;
}

/** Pages that are never touched cost nothing. */
const USUAL_CAPACITY = 2 ** 24;

export function createField(capacity: number, longestQueue?: number): Field {
  const pairing = createPairing(capacity, longestQueue);
  // With one length, one check of an index serves all four arrays.
  const states = new Int32Array(pairing.words.length);
  const spent = new Int16Array(pairing.words.length);
  const coins = createCoins(pairing.words.length);
  return {
    capacity,
    states,
    spent,
    pairing,
    coins,
    ...createRelay(states, spent, pairing),
    settle: createSettle(states, spent, pairing, coins),
  };
}

let reused: Field | undefined;

/**
 * One field serves round after round. As long as only one has been made, V8 compiles its arrays' addresses and lengths
 * into the loops, which makes them a third faster. Nothing carries over: a round writes every word that it reads.
 */
export function fieldFor(members: number): Field {
  if (!reused || reused.capacity < members) reused = createField(Math.max(members, USUAL_CAPACITY));
  return reused;
}
