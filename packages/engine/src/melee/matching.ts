import { scaleBelow, type Random } from "../random.ts";

/**
 * A uniformly random perfect matching on a range of words. The last word picks any other as its partner, and the second
 * last moves into the gap. This repeats down the range. The … × 5 × 3 × 1 sequences of picks all give different
 * matchings, and there are exactly that many. Only the picks are stored, since applying them again costs less than
 * looking partners up.
 */
export interface Matching {
  /** `start` and `end` are even. */
  pick(start: number, end: number, random: Random): void;
  /** Partners swap their words. */
  swap(start: number, end: number): void;
}

/** Random words are made this many at a time, so that the loop that uses them calls nothing. */
const BATCH = 1024;

export function createMatching(words: Int32Array): Matching {
  /** For each pair of positions, this holds the position that the later one picked. */
  const picks = new Int32Array(words.length >> 1);
  const randomWords = new Int32Array(BATCH);

  function pickSome(start: number, from: number, draws: number): number {
    let position = from | 0;
    for (let draw = 0, first = start | 0, count = draws | 0; draw < count; draw = (draw + 1) | 0) {
      const offset = scaleBelow(randomWords[draw]!, (position - first + 1) | 0);
      picks[position >> 1] = (first + offset) | 0;
      if (offset >= 0) position = (position + 2) | 0;
    }
    return position;
  }

  /** Moves partners next to each other, with their words swapped. */
  function gatherPairs(start: number, end: number): void {
    for (let position = (end - 2) | 0, first = start | 0; position >= first; position = (position - 2) | 0) {
      const picked = picks[position >> 1]!;
      const partner = words[picked]!;
      words[picked] = words[position]!;
      words[position] = words[position | 1]!;
      words[position | 1] = partner;
    }
  }

  function scatterBack(start: number, end: number): void {
    for (let position = start | 0, last = end | 0; position < last; position = (position + 2) | 0) {
      const picked = picks[position >> 1]!;
      const word = words[picked]!;
      words[picked] = words[position]!;
      words[position] = word;
    }
  }

  return {
    pick(start, end, random) {
      for (let position = start; position < end;) {
        const draws = Math.min((end - position) >> 1, BATCH);
        random.fill(randomWords, draws);
        position = pickSome(start, position, draws);
      }
    },

    swap(start, end) {
      gatherPairs(start, end);
      scatterBack(start, end);
    },
  };
}
