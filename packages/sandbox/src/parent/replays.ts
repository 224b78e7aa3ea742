import { isLimitFault } from "@clanmelee/engine";
import { mostBytesWithin, outOfMemory } from "../limit-faults.ts";
import type { Job, SeatFault } from "../protocol.ts";
import type { Attempt } from "./attempt.ts";
import { blame } from "./blame.ts";
import type { Death } from "./child-process.ts";
import { samplingJob, withSample } from "./sampling.ts";

const MAX_UNEXPLAINED_DEATHS = 4;

export interface ReplayOptions {
  /** A bot that passes a limit is out from its first call, so that nothing depends on how far it got. */
  backdateLimits?: boolean | undefined;
  /** No bot meets another. */
  seatsPlayApart?: boolean | undefined;
}

/** The last attempt at a job, in which no new fault came up that depends on the machine. */
export interface Settled extends Attempt {
  given: SeatFault[];
}

function backdated(fault: SeatFault): SeatFault {
  const when = fault.turn === 0 ? "before the first turn" : `in turn ${fault.turn}`;
  const message = `${fault.message} It happened ${when}, and that puts it out from the start of the round.`;
  return { ...fault, call: 0, message };
}

/** Plays a job again until every fault that depends on the machine is given. */
export class Replays {
  /** Logs of the bots whose faults are given. A replay skips the call in which their last lines were written. */
  readonly lastWords = new Map<number, string>();
  readonly #attempt: (job: Job) => Promise<Attempt>;
  readonly #options: ReplayOptions;
  #unexplainedDeaths = 0;

  constructor(attempt: (job: Job) => Promise<Attempt>, options: ReplayOptions) {
    this.#attempt = attempt;
    this.#options = options;
  }

  /** It ends with an attempt that is done, or that outgrew the capacity. Throws when trying again is of no use. */
  async settle(first: Job): Promise<Settled> {
    for (let { given } = first; ;) {
      const job = { ...first, given, careful: this.#unexplainedDeaths > 0 };
      const tried = await this.#attempt(job);
      const faults = newFaultsIn(job, tried);
      if (faults.length > 0) given = [...(await this.#complete(job, faults, tried)), ...given];
      else if (tried.ending.type === "died" && !tried.overflow) this.#noteUnexplained(tried.ending);
      else return { ...tried, given };
    }
  }

  async #complete(job: Job, faults: SeatFault[], { logs }: Attempt): Promise<SeatFault[]> {
    const { backdateLimits, seatsPlayApart = false } = this.#options;
    for (const { seat } of faults) if (logs.has(seat)) this.lastWords.set(seat, logs.get(seat)!);
    const sampled = await this.#attempt(samplingJob(job, faults, seatsPlayApart));
    return faults
      .map((fault) => withSample(fault, sampled))
      .map((fault) => (backdateLimits && isLimitFault(fault) ? backdated(fault) : fault));
  }

  #noteUnexplained({ signal, status, stderr }: Death): void {
    if (++this.#unexplainedDeaths < MAX_UNEXPLAINED_DEATHS) return;
    const cause = signal ?? `status ${status}`;
    const advice = stderr.trim() || "The machine may be short of memory: close other programs, or lower --jobs.";
    throw new Error(`The round process kept ending with ${cause}, through no bot's fault. ${advice}`);
  }
}

function newFaultsIn({ memoryLimitBytes }: Job, tried: Attempt): SeatFault[] {
  const { ending, overdrafts, limitFaults, overflow, running } = tried;
  // What came after an overdraft happened in a round that does not count, and may not happen without that bot.
  if (overdrafts.length > 0) return overdrafts;
  if (limitFaults.length > 0) return limitFaults;
  if (overflow) {
    const { site, bytes = 0 } = overflow.largest ?? {};
    return site && bytes > mostBytesWithin(memoryLimitBytes) ? [outOfMemory(site, memoryLimitBytes)] : [];
  }
  const blamed = ending.type === "died" && blame(ending, running, memoryLimitBytes);
  return blamed ? [blamed] : [];
}
