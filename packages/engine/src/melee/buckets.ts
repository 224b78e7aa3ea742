import type { Random } from "../random.ts";

/**
 * Picking a random partner among millions would miss the cache every time. So each member of a large population gets a
 * slot in a random bucket, and is paired within that bucket. Going through the members in order then goes through each
 * bucket's slots in order. Every step treats all members alike, so every matching stays equally likely.
 */
export interface Buckets {
  /**
   * Gives an even number of members slots, which lie after their own words. Returns each bucket's range, of even size.
   */
  assign(members: number, buckets: number, random: Random): Range[];
  /** Copies each member's word to its slot, runs `work`, and copies the slot's word back. */
  withBuckets(members: number, work: () => void): void;
}

export type Range = [start: number, end: number];

/** The processor can follow about this many streams at once. */
export const MAX_BUCKETS = 32;
const BATCH = 4096;

export function createBuckets(words: Int32Array): Buckets {
  /** This holds each member's bucket at first, and then its slot. */
  const destinations = new Int32Array(words.length >> 1);
  /** This holds each bucket's size at first, and then its next free slot. */
  const counters = new Int32Array(MAX_BUCKETS);
  const randomBytes = new Uint8Array(BATCH);
  const randomWords = new Int32Array(randomBytes.buffer);

  function chooseBuckets(from: number, to: number, bucketMask: number): void {
    for (let member = from | 0, end = to | 0, mask = bucketMask | 0; member < end; member = (member + 1) | 0) {
      const bucket = randomBytes[member & (BATCH - 1)]! & mask;
      destinations[member] = bucket;
      counters[bucket] = (counters[bucket]! + 1) | 0;
    }
  }

  /** While two buckets have an odd size, this moves a random member from one of them to another. */
  function evenOut(members: number, random: Random): void {
    const odd = new Set(counters.keys().filter((bucket) => counters[bucket]! & 1));
    while (odd.size > 0) {
      const member = random.below(members);
      const from = destinations[member]!;
      if (!odd.delete(from)) continue;
      const to = odd.values().next().value!;
      odd.delete(to);
      destinations[member] = to;
      counters[from]!--;
      counters[to]!++;
    }
  }

  function assignSlots(members: number): void {
    for (let member = 0, end = members | 0; member < end; member = (member + 1) | 0) {
      const bucket = destinations[member]!;
      const slot = counters[bucket]!;
      destinations[member] = slot;
      counters[bucket] = (slot + 1) | 0;
    }
  }

  return {
    assign(members, buckets, random) {
      counters.fill(0);
      for (let from = 0; from < members; from += BATCH) {
        const count = Math.min(BATCH, members - from);
        random.fill(randomWords, (count + 3) >> 2);
        chooseBuckets(from, from + count, buckets - 1);
      }
      evenOut(members, random);
      let end = members;
      const ranges = Array.from(counters, (size): Range => [end, (end += size)]);
      counters.set(ranges.map(([start]) => start));
      assignSlots(members);
      return ranges;
    },

    withBuckets(members, work) {
      for (let member = 0, end = members | 0; member < end; member = (member + 1) | 0) {
        words[destinations[member]!] = words[member]!;
      }
      work();
      for (let member = 0, end = members | 0; member < end; member = (member + 1) | 0) {
        words[member] = words[destinations[member]!]!;
      }
    },
  };
}
