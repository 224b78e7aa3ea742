import { isState } from "@clanmelee/sdk/internal";

/** The memory that one clan's driver shares with the engine. It holds only what that clan's members may see. */
export interface SharedBuffer {
  /** Each member's state, by the slot that it was given at the muster. */
  states: Int32Array;
  /** The slots of the living members, in order. */
  living: Int32Array;
  /** For each living member, the engine writes its partner's state here (0 to sit out), and the driver its answer. */
  exchange: Int32Array;
  /** The words at `LIVING_COUNT` and `CURSOR`. */
  header: Int32Array;
}

/** The count is in the header, because passing it as an argument would make each call a tenth slower. */
export const LIVING_COUNT = 0;
/** The position from which the driver is asking in order. After a fault, the search for the encounter starts here. */
export const CURSOR = 1;
const HEADER_WORDS = 2;

// This is saved before any clan runs, since a clan can replace the global.
const Words = Int32Array;
const WORD_BYTES = 4;

export const bufferBytes = (members: number): number => (3 * members + HEADER_WORDS) * WORD_BYTES;

export function viewBuffer(memory: SharedArrayBuffer, members: number): SharedBuffer {
  return {
    // This array comes first, so that it is aligned for a fast copy.
    exchange: new Words(memory, 0, members),
    living: new Words(memory, members * WORD_BYTES, members),
    states: new Words(memory, 2 * members * WORD_BYTES, members),
    header: new Words(memory, 3 * members * WORD_BYTES, HEADER_WORDS),
  };
}

/** The range of the population that one clan's living members occupy. */
export interface ClanRange {
  buffer: SharedBuffer;
  start: number;
  size: number;
}

/** Returns the position of the first member that has not answered yet, or -1. */
export function firstUnanswered({ exchange, header }: SharedBuffer): number {
  for (let position = header[CURSOR]!; position < header[LIVING_COUNT]!; position++) {
    if (isState(exchange[position]!)) return position;
  }
  return -1;
}
