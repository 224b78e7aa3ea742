/** Four 32-bit words. */
export type RandomState = readonly [number, number, number, number];

const { imul } = Math;
const TWO_TO_THE_32 = 4294967296;

/** The xoshiro128** generator. It also runs inside isolates, so it uses no built-in that a bot could replace later. */
export class Random {
  readonly #words = new Int32Array(4);

  constructor(state: RandomState) {
    this.#words.set(state);
  }

  /** 32 random bits, as a signed integer. */
  bits(): number {
    const words = this.#words;
    const a = words[0]!;
    const b = words[1]!;
    const c = words[2]! ^ a;
    const d = words[3]! ^ b;
    words[0] = a ^ d;
    words[1] = b ^ c;
    words[2] = c ^ (b << 9);
    words[3] = (d << 11) | (d >>> 21);
    const scaled = imul(b, 5);
    return imul((scaled << 7) | (scaled >>> 25), 9);
  }

  /** From 0 up to, but without, 1. */
  fraction(): number {
    return (this.bits() >>> 0) / TWO_TO_THE_32;
  }

  /** A whole number from 0 to `bound - 1`, exactly uniform: draws that would favour some results are taken again. */
  below(bound: number): number {
    let draw = this.bits();
    let low = imul(draw, bound) >>> 0;
    while (low < bound && low < TWO_TO_THE_32 % bound) {
      draw = this.bits();
      low = imul(draw, bound) >>> 0;
    }
    // The product can pass 2^53 and be rounded. Without its exact low word it is within 0.5 of the wanted high word.
    return (((draw >>> 0) * bound - low) / TWO_TO_THE_32 + 0.5) | 0;
  }

  /** The numbers from 0 to `length - 1` in random order. */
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
