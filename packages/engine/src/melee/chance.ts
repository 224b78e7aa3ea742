import type { Random } from "../random.ts";

/** Everything that is random in a turn. */
export interface Chance {
  /** Fills `partners` so that `partners[partners[i]] === i` for an even number of positions. */
  pair(partners: Int32Array, positions: number): void;
  /** Fills `coins` with a bit for each position: whether its member is caught, should it run from a warrior. */
  toss(coins: Int32Array, positions: number): void;
}

export class SeededChance implements Chance {
  readonly #random: Random;

  constructor(random: Random) {
    this.#random = random;
  }

  /**
   * Grows the matching by two positions at a time. The second newcomer takes any earlier position as its partner, and
   * the first takes whoever was left by that. Each of the 1 × 3 × 5 × … sequences of draws gives a different matching,
   * and there are just that many, so all are equally likely.
   */
  pair(partners: Int32Array, positions: number): void {
    const random = this.#random;
    for (let first = 0; first < positions; first += 2) {
      const second = first + 1;
      const taken = random.below(second);
      // When `taken` is `first` itself, the last two writes undo the two before them.
      partners[first] = first;
      const left = partners[taken]!;
      partners[left] = first;
      partners[first] = left;
      partners[taken] = second;
      partners[second] = taken;
    }
  }

  toss(coins: Int32Array, positions: number): void {
    const words = (positions + 31) >> 5;
    for (let word = 0; word < words; word++) coins[word] = this.#random.bits();
  }
}
