import { hitPointsOf, TEN_BITS } from "@clanmelee/sdk/internal";
import type { ClanRange } from "./shared-buffer.ts";

/** Copies a clan's new states to its buffer, moves the survivors to `newStart`, and returns their hit points. */
export type Compact = (range: ClanRange, newStart: number) => number;

export function createCompact(states: Int32Array): Compact {
  return (range, to) => {
    const { states: shown, living } = range.buffer;
    const start = range.start | 0;
    const newStart = to | 0;
    const size = range.size | 0;
    let survivors = 0;
    let total = 0;
    for (let member = 0; member < size; member = (member + 1) | 0) {
      const state = states[(start + member) | 0]!;
      const slot = living[member]!;
      const hitPoints = hitPointsOf(state);
      shown[slot] = state;
      living[survivors] = slot;
      states[(newStart + survivors) | 0] = state;
      // This adds 1 unless the member is out, in which case the next survivor overwrites it.
      survivors = (survivors + ((hitPoints + TEN_BITS) >> 10)) | 0;
      total = (total + hitPoints) | 0;
    }
    range.start = newStart;
    range.size = survivors;
    return total;
  };
}
