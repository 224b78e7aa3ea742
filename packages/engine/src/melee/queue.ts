import { scaleBelow, type Random } from "../random.ts";

/**
 * Pairs an even stretch of words at random. The last in the queue picks any other as its partner, and the second last
 * takes that one's place. So on down the queue: the … × 5 × 3 × 1 sequences of picks give different matchings, and there
 * are just that many. Only the picks are kept, since playing them again costs less than looking partners up.
 */
export interface Queue {
  /** `start` and `end` are even. */
  pick(start: number, end: number, random: Random): void;
  /** Partners swap their words. */
  swap(start: number, end: number): void;
}

/** Random words are made this many at a time, so that the loop that uses them calls nothing. */
const BATCH = 1024;

export function createQueue(words: Int32Array): Queue {
  /** For each pair of places: the place that the later one picked. */
  const picks = new Int32Array(words.length >> 1);
  const randomWords = new Int32Array(BATCH);

  function pickSome(start: number, from: number, draws: number): number {
    let place = from | 0;
    for (let draw = 0, first = start | 0, count = draws | 0; draw < count; draw = (draw + 1) | 0) {
      const offset = scaleBelow(randomWords[draw]!, (place - first + 1) | 0);
      picks[place >> 1] = (first + offset) | 0;
      if (offset >= 0) place = (place + 2) | 0;
    }
    return place;
  }

  /** Brings partners side by side, each in the other's place. */
  function meet(start: number, end: number): void {
    for (let place = (end - 2) | 0, first = start | 0; place >= first; place = (place - 2) | 0) {
      const picked = picks[place >> 1]!;
      const partner = words[picked]!;
      words[picked] = words[place]!;
      words[place] = words[place | 1]!;
      words[place | 1] = partner;
    }
  }

  function goBack(start: number, end: number): void {
    for (let place = start | 0, last = end | 0; place < last; place = (place + 2) | 0) {
      const picked = picks[place >> 1]!;
      const word = words[picked]!;
      words[picked] = words[place]!;
      words[place] = word;
    }
  }

  return {
    pick(start, end, random) {
      for (let place = start; place < end;) {
        const draws = Math.min((end - place) >> 1, BATCH);
        random.fill(randomWords, draws);
        place = pickSome(start, place, draws);
      }
    },

    swap(start, end) {
      meet(start, end);
      goBack(start, end);
    },
  };
}
