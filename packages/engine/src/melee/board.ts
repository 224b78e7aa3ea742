import { isState } from "@clanmelee/sdk/internal";

/** The memory that one clan's driver shares with the engine. It holds only what that clan's members may see. */
export interface Board {
  /** Each member's state, by the slot that it was given at the muster. */
  states: Int32Array;
  /** The slots of the living, in order. */
  living: Int32Array;
  /** For each of the living: its partner's state going in (0 to sit out), and its answer coming back. */
  exchange: Int32Array;
  /** The words at `LIVING_COUNT` and `CURSOR`. */
  header: Int32Array;
}

/** As an argument it would make each call a tenth slower. */
export const LIVING_COUNT = 0;
/** The position from which the driver is asking in order. After a fault it leads to the encounter. */
export const CURSOR = 1;
const HEADER_WORDS = 2;

// Taken before any clan runs, since a clan can replace the global.
const Words = Int32Array;
const WORD_BYTES = 4;

export const boardBytes = (members: number): number => (3 * members + HEADER_WORDS) * WORD_BYTES;

export function boardIn(memory: SharedArrayBuffer, members: number): Board {
  return {
    // First, so that it is aligned for a quick copy.
    exchange: new Words(memory, 0, members),
    living: new Words(memory, members * WORD_BYTES, members),
    states: new Words(memory, 2 * members * WORD_BYTES, members),
    header: new Words(memory, 3 * members * WORD_BYTES, HEADER_WORDS),
  };
}

/** Where one clan's living members stand on the field. */
export interface Company {
  board: Board;
  start: number;
  size: number;
}

/** The position of the first member whose partner has not been replaced by an answer, or -1. */
export function firstUnanswered({ exchange, header }: Board): number {
  for (let position = header[CURSOR]!; position < header[LIVING_COUNT]!; position++) {
    if (isState(exchange[position]!)) return position;
  }
  return -1;
}
