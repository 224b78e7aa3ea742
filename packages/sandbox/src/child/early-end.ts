import type { Job } from "../protocol.ts";

export const ENDED_EARLY = new Error("The rest of this job would show nothing.");

/**
 * Ends a job early if its value will not be used. It does so at the next call, so the game can explain a fault first.
 */
export class EarlyEnd {
  #isDue = false;
  #samplesLeft: number;

  constructor({ knownFaults }: Job) {
    this.#samplesLeft = knownFaults.filter(({ sampleMs }) => sampleMs !== undefined).length;
  }

  request(): void {
    this.#isDue = true;
  }

  countSample(): void {
    if (--this.#samplesLeft === 0) this.request();
  }

  throwIfDue(): void {
    if (this.#isDue) throw ENDED_EARLY;
  }
}
