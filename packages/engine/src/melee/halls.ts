import type { Random } from "../random.ts";

/**
 * Reaching for a random partner among millions would miss the cache every time. So each member of such a crowd is sent
 * to a random hall, where it gets a desk, and is paired within that hall. Walking the members in order then walks each
 * hall's desks in order. No step treats one member differently from another, so every matching stays equally likely.
 */
export interface Halls {
  /** Gives an even crowd its desks, in the words after its own. Returns each hall's even stretch of them. */
  assign(members: number, halls: number, random: Random): Stretch[];
  /** Takes each member's word to its desk, and brings back what lies there after `work`. */
  visit(members: number, work: () => void): void;
}

export type Stretch = [start: number, end: number];

/** The processor can follow about this many streams at once. */
export const MAX_HALLS = 32;
const BATCH = 4096;

export function createHalls(words: Int32Array): Halls {
  /** For each member: first its hall, and then its desk. */
  const tickets = new Int32Array(words.length >> 1);
  /** For each hall: first its size, and then its next free desk. */
  const counters = new Int32Array(MAX_HALLS);
  const randomBytes = new Uint8Array(BATCH);
  const randomWords = new Int32Array(randomBytes.buffer);

  function send(from: number, to: number, hallMask: number): void {
    for (let member = from | 0, end = to | 0, mask = hallMask | 0; member < end; member = (member + 1) | 0) {
      const hall = randomBytes[member & (BATCH - 1)]! & mask;
      tickets[member] = hall;
      counters[hall] = (counters[hall]! + 1) | 0;
    }
  }

  /** While two halls are odd, a random member of any odd one moves to another. */
  function evenOut(members: number, random: Random): void {
    const odd = new Set(counters.keys().filter((hall) => counters[hall]! & 1));
    while (odd.size > 0) {
      const member = random.below(members);
      const from = tickets[member]!;
      if (!odd.delete(from)) continue;
      const to = odd.values().next().value!;
      odd.delete(to);
      tickets[member] = to;
      counters[from]!--;
      counters[to]!++;
    }
  }

  function seat(members: number): void {
    for (let member = 0, end = members | 0; member < end; member = (member + 1) | 0) {
      const hall = tickets[member]!;
      const desk = counters[hall]!;
      tickets[member] = desk;
      counters[hall] = (desk + 1) | 0;
    }
  }

  return {
    assign(members, halls, random) {
      counters.fill(0);
      for (let from = 0; from < members; from += BATCH) {
        const count = Math.min(BATCH, members - from);
        random.fill(randomWords, (count + 3) >> 2);
        send(from, from + count, halls - 1);
      }
      evenOut(members, random);
      let end = members;
      const stretches = Array.from(counters, (size): Stretch => [end, (end += size)]);
      counters.set(stretches.map(([start]) => start));
      seat(members);
      return stretches;
    },

    visit(members, work) {
      for (let member = 0, end = members | 0; member < end; member = (member + 1) | 0) {
        words[tickets[member]!] = words[member]!;
      }
      work();
      for (let member = 0, end = members | 0; member < end; member = (member + 1) | 0) {
        words[member] = words[tickets[member]!]!;
      }
    },
  };
}
