import type { Random } from "../random.ts";
import { createBuckets, MAX_BUCKETS, type Range } from "./buckets.ts";
import { createMatching } from "./matching.ts";

/** Pairs members uniformly at random, and lets partners swap one word each. */
export interface Pairing {
  /** One word for each position. The pairing uses the words after the members' as scratch space. */
  words: Int32Array;
  /** Draws new pairs of the first `members` positions. */
  draw(members: number, random: Random): void;
  /** Partners swap their words. A member that sits out gets `nobody`. */
  swap(nobody: number): void;
  /** Returns each position's partner, or -1. It is slow, and meant for traces. */
  partners(): number[];
}

/** Up to about this many members, pairing is faster without buckets. */
const MAX_UNBUCKETED = 1_200_000;
/** Once buckets are needed, smaller ones cost no more, and fit in a core's own cache. */
const BUCKETS_PER_LIMIT = 8;

export function createPairing(capacity: number, maxUnbucketed: number = MAX_UNBUCKETED): Pairing {
  const words = new Int32Array(2 * (capacity + 1));
  const matching = createMatching(words);
  const buckets = createBuckets(words);
  let members = 0;
  /** With an odd number of members, a dummy is added. Its partner sits out. */
  let paddedCount = 0;
  let ranges: Range[] = [];

  function draw(count: number, random: Random): void {
    members = count;
    paddedCount = count + (count & 1);
    if (paddedCount <= maxUnbucketed) {
      ranges = [[0, paddedCount]];
    } else {
      const wanted = 2 ** Math.ceil(Math.log2((BUCKETS_PER_LIMIT * paddedCount) / maxUnbucketed));
      ranges = buckets.assign(paddedCount, Math.min(wanted, MAX_BUCKETS), random);
    }
    for (const range of ranges) matching.pick(range[0], range[1], random);
  }

  function swap(nobody: number): void {
    words[members] = nobody;
    if (paddedCount <= maxUnbucketed) return matching.swap(0, paddedCount);
    buckets.withBuckets(paddedCount, () => ranges.forEach(([start, end]) => matching.swap(start, end)));
  }

  function partners(): number[] {
    const held = words.slice(0, members);
    for (let position = 0; position < members; position++) words[position] = position;
    swap(-1);
    const byPosition = Array.from(words.subarray(0, members));
    words.set(held);
    return byPosition;
  }

  return { words, draw, swap, partners };
}
