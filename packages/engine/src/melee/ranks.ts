import { hitPointsOf, TEN_BITS } from "@clanmelee/sdk/internal";
import type { Company } from "./board.ts";

/** Shows a clan its members' new states, moves the survivors up to `newStart`, and returns their hit points. */
export type CloseRanks = (company: Company, newStart: number) => number;

export function createCloseRanks(states: Int32Array): CloseRanks {
  return (company, to) => {
    const { states: shown, living } = company.board;
    const start = company.start | 0;
    const newStart = to | 0;
    const size = company.size | 0;
    let survivors = 0;
    let total = 0;
    for (let member = 0; member < size; member = (member + 1) | 0) {
      const state = states[(start + member) | 0]!;
      const slot = living[member]!;
      const hitPoints = hitPointsOf(state);
      shown[slot] = state;
      living[survivors] = slot;
      states[(newStart + survivors) | 0] = state;
      // This adds 1 unless the member has fallen, which the next survivor then overwrites.
      survivors = (survivors + ((hitPoints + TEN_BITS) >> 10)) | 0;
      total = (total + hitPoints) | 0;
    }
    company.start = newStart;
    company.size = survivors;
    return total;
  };
}
