import { hitPointsOf, payablePoints } from "@clanmelee/sdk/internal";
import { actionOf, NO_ACTION } from "./action.ts";
import { LIVING_COUNT, type Company } from "./board.ts";
import { coinAt, type Pairing } from "./pairing.ts";

/** Carries words between the pairing and one clan's board. */
export interface Relay {
  /** Call it once partners have swapped their states. */
  showPartners(company: Company): void;
  /** Clamps the clan's answers, and makes them its members' actions. */
  collectAnswers(company: Company): void;
  /** In place of `collectAnswers`, for a clan that has forfeited. */
  withdraw(company: Company): void;
}

export function createRelay(states: Int32Array, spent: Int16Array, { words, coins }: Pairing): Relay {
  return {
    showPartners({ board: { exchange, header }, start, size }) {
      header[LIVING_COUNT] = size;
      for (let member = 0, first = start | 0, end = size | 0; member < end; member = (member + 1) | 0) {
        exchange[member] = words[(first + member) | 0]!;
      }
    },

    collectAnswers({ board: { exchange }, start, size }) {
      for (let member = 0; member < size; member++) {
        const position = (start + member) | 0;
        const state = states[position]!;
        const points = payablePoints(exchange[member]!, hitPointsOf(state));
        spent[position] = points;
        words[position] = actionOf(state, points, coinAt(coins, position));
      }
    },

    withdraw({ start, size }) {
      words.fill(NO_ACTION, start, start + size);
    },
  };
}
