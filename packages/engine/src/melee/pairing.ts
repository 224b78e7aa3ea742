import type { Random } from "../random.ts";
import { createHalls, MAX_HALLS, type Stretch } from "./halls.ts";
import { createQueue } from "./queue.ts";

/** Pairs members uniformly at random, and lets partners swap one word each. */
export interface Pairing {
  /** What each position holds. What lies past the members is the pairing's own. */
  words: Int32Array;
  /** Draws new pairs of the first `members` positions. */
  draw(members: number, random: Random): void;
  /** Partners swap their words. A member that sits out gets `nobody`. */
  swap(nobody: number): void;
  /** Each position's partner, or -1. This is the slow way, for traces. */
  partners(): number[];
}

/** A queue of about this many members is the longest that is quicker without halls. */
const LONGEST_QUEUE = 1_200_000;
/** Once there are halls, smaller ones cost no more, and fit in a core's own cache. */
const HALLS_PER_LONGEST_QUEUE = 8;

export function createPairing(capacity: number, longestQueue: number = LONGEST_QUEUE): Pairing {
  const words = new Int32Array(2 * (capacity + 1));
  const queue = createQueue(words);
  const halls = createHalls(words);
  let members = 0;
  /** With an odd number, a stand-in joins the members. Its partner sits out. */
  let places = 0;
  let stretches: Stretch[] = [];

  function draw(count: number, random: Random): void {
    members = count;
    places = count + (count & 1);
    if (places <= longestQueue) {
      stretches = [[0, places]];
    } else {
      const wanted = 2 ** Math.ceil(Math.log2((HALLS_PER_LONGEST_QUEUE * places) / longestQueue));
      stretches = halls.assign(places, Math.min(wanted, MAX_HALLS), random);
    }
    for (const stretch of stretches) queue.pick(stretch[0], stretch[1], random);
  }

  function swap(nobody: number): void {
    words[members] = nobody;
    if (places <= longestQueue) return queue.swap(0, places);
    halls.visit(places, () => stretches.forEach(([start, end]) => queue.swap(start, end)));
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
