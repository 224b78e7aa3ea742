import type { Seat } from "../seat.ts";
import { counted } from "../wording.ts";

const MAX_LOGGED = 5;

/** Writes a bot's first illegal moves to its log, and their total at the end. */
export class Mistakes {
  readonly #seat: Seat;
  #count = 0;

  constructor(seat: Seat) {
    this.#seat = seat;
  }

  /** Whether the next mistake will be logged. */
  get isLogging(): boolean {
    return this.#count < MAX_LOGGED;
  }

  add(line: () => string): void {
    if (this.isLogging) this.#seat.log(line());
    this.#count++;
  }

  /** `noun` names one mistake, such as "wrong word". */
  logTotal(noun: string): void {
    if (this.#count > MAX_LOGGED) this.#seat.log(`In all there were ${counted(this.#count, noun)}.`);
  }
}
