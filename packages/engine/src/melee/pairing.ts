import { scaleBelow, type Random } from "../random.ts";

/**
 * Pairs members uniformly at random, and lets partners swap one word each.
 *
 * Reaching for a random partner among millions would miss the cache every time. So each member is first sent to a
 * random hall, where it gets a desk, and is paired within that hall. Walking the members in order then walks each
 * hall's desks in order. No step treats one member differently from another, so every matching is equally likely.
 */
export interface Pairing {
  /** For each position on the field: its desk, and a coin that says whether it is caught if it runs. */
  tickets: Int32Array;
  /** What lies on each desk. */
  desks: Int32Array;
  /** Draws new pairs of the first `members` positions, and puts each one's state on its desk. */
  draw(members: number, random: Random): void;
  /** Partners swap what lies on their desks. A member that sits out gets `nobody`. */
  swap(nobody: number): void;
  /** Each position's partner, or -1. This is the slow way, for traces. */
  partners(): number[];
}

/** Halls of about this many members fit in a core's own cache. */
const HALL_SIZE = 16_384;
/** The processor can follow about this many streams at once. */
const MAX_HALLS = 32;
/** Random bytes are made this many at a time, so that the loops that use them call nothing. */
const BATCH = 4096;

export function deskOf(ticket: number): number {
  return ticket >> 1;
}

export function coinOf(ticket: number): number {
  return ticket & 1;
}

/** Room for far more than a hall's share. In the unlikely case that it is too little, the halls are drawn again. */
function hallCapacity(members: number, halls: number): number {
  return Math.ceil(members / halls + 6 * Math.sqrt(members / halls));
}

export function createPairing(states: Int32Array, hallSize: number = HALL_SIZE): Pairing {
  const tickets = new Int32Array(states.length);
  const desks = new Int32Array(MAX_HALLS * (hallCapacity(states.length, MAX_HALLS) + 1));
  /** Desks, two by two. With an odd number, the last sits out. */
  const pairs = new Int32Array(states.length + 2);
  const hallEnds = new Int32Array(MAX_HALLS);
  const randomBytes = new Uint8Array(BATCH);
  const randomWords = new Int32Array(randomBytes.buffer);
  let drawn = 0;

  function seat(from: number, to: number, hallMask: number): void {
    for (let position = from | 0; position < to; position++) {
      const bits = randomBytes[position & (BATCH - 1)]!;
      const hall = (bits >> 1) & hallMask;
      const desk = hallEnds[hall]!;
      hallEnds[hall] = (desk + 1) | 0;
      tickets[position] = (desk << 1) | (bits & 1);
      desks[desk] = states[position]!;
    }
  }

  function seatAll(random: Random, halls: number, capacity: number): void {
    for (let hall = 0; hall < halls; hall++) hallEnds[hall] = hall * capacity;
    for (let from = 0; from < drawn; from += BATCH) {
      const count = Math.min(BATCH, drawn - from);
      random.fill(randomWords, (count + 3) >> 2);
      seat(from, from + count, halls - 1);
    }
    for (let hall = 0; hall < halls; hall++) {
      if (hallEnds[hall]! > (hall + 1) * capacity) return seatAll(random, halls, capacity);
    }
  }

  /**
   * Takes newcomers two at a time. The second gets any earlier desk as its partner, and the first takes that one's
   * place. The 1 × 3 × 5 × … sequences of draws give different matchings, and there are just that many.
   */
  function growMatching(start: number, from: number, draws: number, firstDesk: number): number {
    let first = from | 0;
    let newcomer = firstDesk | 0;
    for (let draw = 0; draw < draws; draw++) {
      const offset = scaleBelow(randomWords[draw]!, (first - start + 1) | 0);
      if (offset < 0) continue;
      const taken = (start + offset) | 0;
      pairs[first] = pairs[taken]!;
      pairs[taken] = newcomer;
      pairs[(first + 1) | 0] = (newcomer + 1) | 0;
      first = (first + 2) | 0;
      newcomer = (newcomer + 2) | 0;
    }
    return first;
  }

  /** Adds a hall's desks to the `listed` ones, and pairs them together with any that the hall before left over. */
  function pairHall(random: Random, firstDesk: number, endDesk: number, listed: number): number {
    const start = listed & ~1;
    const shift = firstDesk - listed;
    const end = endDesk - shift;
    for (let index = listed; index < start + 2; index++) pairs[index] = index + shift;
    for (let first = start + 2; first < end;) {
      const draws = Math.min((end - first + 1) >> 1, randomWords.length);
      random.fill(randomWords, draws);
      first = growMatching(start, first, draws, first + shift);
    }
    return end;
  }

  function draw(members: number, random: Random): void {
    drawn = members;
    let halls = 1;
    while (halls < MAX_HALLS && halls * hallSize < members) halls *= 2;
    const capacity = hallCapacity(members, halls);
    seatAll(random, halls, capacity);
    for (let hall = 0, listed = 0; hall < halls; hall++)
      listed = pairHall(random, hall * capacity, hallEnds[hall]!, listed);
  }

  function swap(nobody: number): void {
    const members = drawn | 0;
    if ((members & 1) === 1) desks[pairs[members - 1]!] = nobody;
    for (let second = 1; second < members; second = (second + 2) | 0) {
      const a = pairs[(second - 1) | 0]!;
      const b = pairs[second]!;
      const word = desks[a]!;
      desks[a] = desks[b]!;
      desks[b] = word;
    }
  }

  function partners(): number[] {
    const positionAt = new Map(
      Array.from(tickets.subarray(0, drawn), (ticket, position) => [deskOf(ticket), position]),
    );
    const order = Array.from(pairs.subarray(0, drawn), (desk) => positionAt.get(desk)!);
    const byPosition: number[] = [];
    order.forEach((position, index) => (byPosition[position] = order[index ^ 1] ?? -1));
    return byPosition;
  }

  return { tickets, desks, draw, swap, partners };
}
