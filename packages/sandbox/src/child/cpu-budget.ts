import type { SeatFault } from "../protocol.ts";

/** A bot may exceed its budget by this share of it, and still play on. */
const TOLERATED_OVERRUN = 0.5;

/** One bot's CPU budget, in milliseconds. */
export class CpuBudget {
  /** The largest share that has been used of this budget or an earlier one. */
  mostUsed = 0;
  slowest: NonNullable<SeatFault["suspect"]> = { call: 0, milliseconds: 0 };
  #granted = 0;
  #used = 0;

  get isExceeded(): boolean {
    return this.#used > this.#granted;
  }

  get isFarExceeded(): boolean {
    return this.#used > (1 + TOLERATED_OVERRUN) * this.#granted;
  }

  /**
   * How long the next call may take. A bot that is merely slow is allowed to return, which saves restarting the
   * process.
   */
  get allowance(): number {
    return Math.max(0, this.#granted - this.#used) + 2 * this.slowest.milliseconds;
  }

  /** Starts a new budget, and discards what was left of the previous one. */
  open(milliseconds: number): void {
    this.#granted = milliseconds;
    this.#used = 0;
    this.slowest = { call: 0, milliseconds: 0 };
  }

  extend(milliseconds: number): void {
    this.#granted += milliseconds;
  }

  charge(call: number, milliseconds: number): void {
    this.#used += milliseconds;
    this.mostUsed = Math.max(this.mostUsed, this.#used / this.#granted);
    if (milliseconds > this.slowest.milliseconds) this.slowest = { call, milliseconds };
  }
}
