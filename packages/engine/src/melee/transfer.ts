import { hitPointsOf, payablePoints } from "@clanmelee/sdk/internal";
import { actionOf, NO_ACTION } from "./action.ts";
import { LIVING_COUNT, type ClanRange } from "./shared-buffer.ts";
import type { Pairing } from "./pairing.ts";

/** Copies words between the pairing and one clan's shared buffer. */
export interface Transfer {
  /** Call it once partners have swapped their states. */
  showPartners(range: ClanRange): void;
  /** Clamps the clan's answers, and makes them its members' actions. */
  collectAnswers(range: ClanRange): void;
  /** Call this instead of `collectAnswers` for a clan that has forfeited. */
  withdraw(range: ClanRange): void;
}

/** For fewer members, making the views takes longer than a loop. */
const COPIED_IN_BULK = 600;

export function createTransfer(states: Int32Array, spent: Int16Array, { words }: Pairing): Transfer {
  /** Copies go through this array, because V8 copies into shared memory eight times slower unless both are aligned. */
  const aligned = new Int32Array(words.length >> 1);

  return {
    showPartners({ buffer: { exchange, header }, start, size }) {
      header[LIVING_COUNT] = size;
      if (size >= COPIED_IN_BULK) {
        aligned.set(words.subarray(start, start + size));
        return exchange.set(aligned.subarray(0, size));
      }
      for (let member = 0, first = start | 0, end = size | 0; member < end; member = (member + 1) | 0) {
        exchange[member] = words[(first + member) | 0]!;
      }
    },

    collectAnswers({ buffer: { exchange }, start, size }) {
      for (let member = 0; member < size; member++) {
        const position = (start + member) | 0;
        const state = states[position]!;
        const points = payablePoints(exchange[member]!, hitPointsOf(state));
        spent[position] = points;
        words[position] = actionOf(state, points);
      }
    },

    withdraw({ start, size }) {
      words.fill(NO_ACTION, start, start + size);
    },
  };
}
