import type { Seat } from "../seat.ts";
import { counted } from "../wording.ts";

const TOLD_IN_FULL = 5;

/** Tells a bot's owner of its first illegal moves, and at the end how many there were. */
export class Mistakes {
  readonly #seat: Seat;
  #count = 0;

  constructor(seat: Seat) {
    this.#seat = seat;
  }

  /** Whether the next one will be told. */
  get isTelling(): boolean {
    return this.#count < TOLD_IN_FULL;
  }

  add(line: () => string): void {
    if (this.isTelling) this.#seat.tell(line());
    this.#count++;
  }

  /** The noun names one of them, such as "wrong word". */
  sumUp(noun: string): void {
    if (this.#count > TOLD_IN_FULL) this.#seat.tell(`In all there were ${counted(this.#count, noun)}.`);
  }
}
