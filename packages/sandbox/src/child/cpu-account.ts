import type { SeatFault } from "../protocol.ts";

/** The share of its budget by which a bot may be overdrawn and still play on. */
const OVERDRAFT = 0.5;

/** One bot's CPU budget, in milliseconds. */
export class CpuAccount {
  /** The largest share that has been used of this budget or an earlier one. */
  mostUsed = 0;
  slowest: NonNullable<SeatFault["suspect"]> = { call: 0, milliseconds: 0 };
  #granted = 0;
  #used = 0;

  get isOverdrawn(): boolean {
    return this.#used > this.#granted;
  }

  get isOverdraftSpent(): boolean {
    return this.#used > (1 + OVERDRAFT) * this.#granted;
  }

  /** How long the next call may take. A bot that is only slow gets to return, which spares starting a process. */
  get allowance(): number {
    return Math.max(0, this.#granted - this.#used) + 2 * this.slowest.milliseconds;
  }

  /** What was left lapses. */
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
