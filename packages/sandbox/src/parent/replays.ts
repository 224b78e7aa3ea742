import type { Job, SeatFault } from "../protocol.ts";
import type { Attempt } from "./attempt.ts";
import { blame } from "./blame.ts";
import type { Death } from "./child-process.ts";

const MAX_UNEXPLAINED_DEATHS = 4;

export interface ReplayOptions {
  /** Spend a replay on finding the line at which a bot ran out of time or memory. */
  locateLimits?: boolean;
  /** Replay with such a bot out from its first call, so that the others cannot remember how far it got. */
  backdateLimits?: boolean;
}

/** Carries what each attempt at a job has shown into the next one. */
export class Replays {
  readonly job: Job;
  readonly #locateLimits: boolean;
  readonly #backdateLimits: boolean;
  /** Logs of the bots whose faults are given. A replay skips the call in which their last lines were written. */
  readonly #lastWords = new Map<number, string>();
  #unexplainedDeaths = 0;

  constructor(job: Job, { locateLimits = false, backdateLimits = false }: ReplayOptions) {
    this.job = job;
    this.#locateLimits = locateLimits;
    this.#backdateLimits = backdateLimits && !locateLimits;
  }

  /** Whether an attempt that ended well must be repeated, because a bot passed a limit in it. */
  mustRepeat({ limitFaults }: Attempt): boolean {
    return limitFaults.some(({ call }) => this.#locateLimits || (this.#backdateLimits && call > 0));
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
    else this.job.given.push({ ...fault, call: this.#backdateLimits ? 0 : fault.call, sample: this.#locateLimits });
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
