// Runs inside the isolate, where a clan can replace any built-in, so those that are needed are taken first.
const Words = Int32Array;
const Memory = ArrayBuffer;
const { apply } = Reflect;
const set = Reflect.get(Words.prototype, "set") as Function;

/** Members' states, collected before it is known how many there will be. */
export class StateList {
  #capacity: number;
  #memory: ArrayBuffer;
  #words: Int32Array;
  #size = 0;

  constructor(expected: number) {
    this.#capacity = expected + 16;
    this.#words = new Words((this.#memory = new Memory(4 * this.#capacity)));
  }

  add(state: number): void {
    if (this.#size === this.#capacity) this.#grow();
    this.#words[this.#size++] = state;
  }

  /** The list cannot be used afterwards. */
  moveTo(states: Int32Array): void {
    apply(set, states, [new Words(this.#memory, 0, this.#size)]);
    this.#words = new Words((this.#memory = new Memory(0)));
  }

  #grow(): void {
    const old = this.#words;
    this.#capacity *= 2;
    this.#words = new Words((this.#memory = new Memory(4 * this.#capacity)));
    apply(set, this.#words, [old]);
  }
}
