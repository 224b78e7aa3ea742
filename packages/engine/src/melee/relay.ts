import { hitPointsOf, payablePoints } from "@clanmelee/sdk/internal";
import { actionOf, NO_ACTION } from "./action.ts";
import { LIVING_COUNT, type Company } from "./board.ts";
import { deskOf, type Pairing } from "./pairing.ts";

/** Carries words between the desks and one clan's board. */
export interface Relay {
  /** Call it while the desks hold the partners' states. */
  showPartners(company: Company): void;
  /** Clamps the clan's answers, and puts them on its desks as actions. */
  collectAnswers(company: Company): void;
  /** In place of `collectAnswers`, for a clan that has forfeited. */
  withdraw(company: Company): void;
}

export function createRelay(states: Int32Array, spent: Int16Array, { tickets, desks }: Pairing): Relay {
  return {
    showPartners({ board: { exchange, header }, start, size }) {
      header[LIVING_COUNT] = size;
      for (let member = 0; member < size; member++) exchange[member] = desks[deskOf(tickets[(start + member) | 0]!)]!;
    },

    collectAnswers({ board: { exchange }, start, size }) {
      for (let member = 0; member < size; member++) {
        const position = (start + member) | 0;
        const state = states[position]!;
        const points = payablePoints(exchange[member]!, hitPointsOf(state));
        spent[position] = points;
        desks[deskOf(tickets[position]!)] = actionOf(state, points);
      }
    },

    withdraw({ start, size }) {
      for (let position = start; position < start + size; position++) desks[deskOf(tickets[position]!)] = NO_ACTION;
    },
  };
}
