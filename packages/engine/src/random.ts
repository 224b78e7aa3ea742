/** Four 32-bit words. */
export type RandomState = readonly [number, number, number, number];

const imul = Math.imul;

/** Turns 32 random bits into a whole number below `bound`, or into -1 for the few that would favour some numbers. */
export function scaleBelow(bits: number, bound: number): number {
  const low = imul(bits, bound) >>> 0;
  // Each `>>> 0` keeps V8 to integers here. Without them the remainder is a call, which slows the loops that inline this.
  if (low < bound >>> 0 && low < ((-bound >>> 0) % (bound >>> 0)) >>> 0) return -1;
  // The product can pass 2^53 and be rounded. Without its exact low word it is within 0.5 of the wanted high word.
  return (((bits >>> 0) * bound - low) / 2 ** 32 + 0.5) | 0;
}

/** The xoshiro128** generator. It also runs inside isolates, so it uses no built-in that a bot could replace later. */
export class Random {
  readonly #state = new Int32Array(4);
  readonly #ahead = new Int32Array(16);
  #unread = 0;

  constructor(state: RandomState) {
    this.restart(state);
  }

  restart(state: RandomState): void {
    for (let word = 0; word < 4; word++) this.#state[word] = state[word]!;
    this.#unread = 0;
  }

  /** Writes `count` words of random bits. This is faster than single draws, since the state stays in registers. */
  fill(words: Int32Array, count: number): void {
    const state = this.#state;
    let a = state[0]!;
    let b = state[1]!;
    let c = state[2]!;
    let d = state[3]!;
    for (let index = 0; index < count; index++) {
      const scaled = imul(b, 5);
      words[index] = imul((scaled << 7) | (scaled >>> 25), 9);
      const shifted = b << 9;
      c ^= a;
      d ^= b;
      b ^= c;
      a ^= d;
      c ^= shifted;
      d = (d << 11) | (d >>> 21);
    }
    state[0] = a;
    state[1] = b;
    state[2] = c;
    state[3] = d;
  }

  /** Returns 32 random bits, as a signed integer. */
  bits(): number {
    if (this.#unread === 0) this.fill(this.#ahead, (this.#unread = 16));
    return this.#ahead[--this.#unread]!;
  }

  /** Returns a number that is at least 0 and less than 1. */
  fraction(): number {
    return (this.bits() >>> 0) / 2 ** 32;
  }

  /** Returns a whole number from 0 to `bound - 1`, with an exactly uniform distribution. */
  below(bound: number): number {
    const drawn = scaleBelow(this.bits(), bound);
    return drawn < 0 ? this.below(bound) : drawn;
  }

  /** Returns the numbers from 0 to `length - 1` in random order. */
  permutation(length: number): number[] {
    const order: number[] = [];
    for (let next = 0; next < length; next++) {
      const place = this.below(next + 1);
      order[next] = order[place] ?? next;
      order[place] = next;
    }
    return order;
  }
}
