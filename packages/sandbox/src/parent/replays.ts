import type { Job, SeatFault } from "../protocol.ts";
import type { Attempt } from "./attempt.ts";
import { blame } from "./blame.ts";
import type { Death } from "./child-process.ts";

const MAX_UNEXPLAINED_DEATHS = 4;

/** Carries what each attempt at a job has shown into the next one. */
export class Replays {
  readonly job: Job;
  readonly #locateLimits: boolean;
  /** Logs of the bots whose faults are given. A replay skips the call in which their last lines were written. */
  readonly #lastWords = new Map<number, string>();
  #unexplainedDeaths = 0;

  constructor(job: Job, locateLimits: boolean) {
    this.job = job;
    this.#locateLimits = locateLimits;
  }

  /** Whether an attempt that ended well must be repeated, to see where a bot was when it passed a limit. */
  mustLocate({ limitFaults }: Attempt): boolean {
    return this.#locateLimits && limitFaults.length > 0;
  }

  /** Throws when trying again is of no use. */
  learnFrom({ ending, logs, limitFaults, stoppedByWatchdog, running }: Attempt): void {
    for (const fault of limitFaults) this.#give(fault, logs);
    if (ending.type !== "died" || stoppedByWatchdog) return;
    const blamed = blame(ending, running, this.job.memoryLimitBytes);
    if (blamed) this.#give(blamed, logs);
    else this.#noteUnexplained(ending);
  }

  completeLogs({ logs }: Attempt): { entrant: number; text: string }[] {
    return Array.from(new Map([...logs, ...this.#lastWords]), ([entrant, text]) => ({ entrant, text }));
  }

  #give(fault: SeatFault, logs: Attempt["logs"]): void {
    const known = this.job.given.find(({ seat }) => seat === fault.seat);
    if (known) known.sample = false;
    else this.job.given.push({ ...fault, sample: this.#locateLimits });
    const log = logs.get(fault.seat);
    if (log !== undefined) this.#lastWords.set(fault.seat, log);
  }

  #noteUnexplained({ signal, status, stderr }: Death): void {
    this.job.careful = true;
    if (++this.#unexplainedDeaths < MAX_UNEXPLAINED_DEATHS) return;
    const cause = signal ?? `status ${status}`;
    const advice = stderr.trim() || "The machine may be short of memory: close other programs, or lower --jobs.";
    throw new Error(`The round process kept ending with ${cause}, through no bot's fault. ${advice}`);
  }
}
