import { isLimitFault } from "@clanmelee/engine";
import { MEGABYTE } from "@clanmelee/engine/units";
import { mostBytesWithin, outOfMemory } from "../limit-faults.ts";
import type { Job, SeatFault } from "../protocol.ts";
import type { Attempt } from "./attempt.ts";
import { blame } from "./blame.ts";
import type { ProcessExit } from "./child-process.ts";
import { hasMissedBot, samplingJob, withSample } from "./sampling.ts";

const MAX_UNEXPLAINED_EXITS = 4;
const MAX_SAMPLES = 3;
/** If a process is killed repeatedly while one bot uses this much, it is assumed to be killed for its size. */
const KILLED_FOR_BYTES = 128 * MEGABYTE;

export interface ReplayOptions {
  /** A bot that passes a limit is out from its first call, so that nothing depends on how far it got. */
  backdateLimits?: boolean | undefined;
  /** This is set if no bot meets another. */
  seatsPlayApart?: boolean | undefined;
}

/** The last attempt at a job, with all faults found so far that depend on the machine. The newest come first. */
export interface Settled extends Attempt {
  knownFaults: SeatFault[];
}

function backdated(fault: SeatFault): SeatFault {
  const when = fault.turn === 0 ? "before the first turn" : `in turn ${fault.turn}`;
  const message = `${fault.message} It happened ${when}, and that puts it out from the start of the round.`;
  return { ...fault, call: 0, message };
}

/** Replays a job until every fault that depends on the machine is known in advance. */
export class Replays {
  /** The logs of the bots with known faults. A replay skips the call in which their last lines were written. */
  readonly finalLogs = new Map<number, string>();
  readonly #attempt: (job: Job) => Promise<Attempt>;
  readonly #options: ReplayOptions;
  #unexplainedExits = 0;

  constructor(attempt: (job: Job) => Promise<Attempt>, options: ReplayOptions) {
    this.#attempt = attempt;
    this.#options = options;
  }

  /**
   * Ends with an attempt that is done or has overflowed, or in which `retriedSeat` has passed a limit. Throws when
   * trying again is of no use.
   */
  async settle(first: Job, retriedSeat?: number): Promise<Settled> {
    for (let { knownFaults } = first; ;) {
      const job = { ...first, knownFaults, announcesCalls: this.#unexplainedExits > 0 };
      const tried = await this.#attempt(job);
      const faults = newFaultsIn(job, tried);
      if (faults.some(({ seat }) => seat === retriedSeat))
        return { ...tried, knownFaults: [...faults, ...knownFaults] };
      if (faults.length > 0) knownFaults = [...(await this.#complete(job, faults, tried)).reverse(), ...knownFaults];
      else if (tried.ending.type !== "exited" || tried.hasOverflowed) return { ...tried, knownFaults };
      else if (this.#isOutOfMemory(tried.ending, tried)) return { ...tried, hasOverflowed: true, knownFaults };
    }
  }

  async #complete(job: Job, faults: SeatFault[], { logs }: Attempt): Promise<SeatFault[]> {
    const { backdateLimits, seatsPlayApart = false } = this.#options;
    for (const { seat } of faults) if (logs.has(seat)) this.finalLogs.set(seat, logs.get(seat)!);
    const sampling = samplingJob(job, faults, seatsPlayApart);
    let sampled = await this.#attempt(sampling);
    for (let count = 1; count < MAX_SAMPLES && hasMissedBot(sampled); count++) sampled = await this.#attempt(sampling);
    return faults
      .map((fault) => withSample(fault, sampled))
      .map((fault) => (backdateLimits && isLimitFault(fault) ? backdated(fault) : fault));
  }

  /** Handles an exit that no bot explains. A machine may have less memory free than the capacity says. */
  #isOutOfMemory({ signal, status, stderr }: ProcessExit, { largest }: Attempt): boolean {
    if (++this.#unexplainedExits < MAX_UNEXPLAINED_EXITS) return false;
    if (signal === "SIGKILL" && (largest?.bytes ?? 0) >= KILLED_FOR_BYTES) {
      this.#unexplainedExits = 0;
      return true;
    }
    const cause = signal ?? `status ${status}`;
    const advice = stderr.trim() || "The machine may be short of memory: close other programs, or lower --jobs.";
    throw new Error(`The round process kept ending with ${cause}, through no bot's fault. ${advice}`);
  }
}

function newFaultsIn({ memoryLimitBytes }: Job, tried: Attempt): SeatFault[] {
  const { ending, overruns, limitFaults, hasOverflowed, largest, running } = tried;
  // Whatever followed an overrun happened in a round that does not count, and may not happen without that bot.
  if (overruns.length > 0) return overruns;
  if (limitFaults.length > 0) return limitFaults;
  if (hasOverflowed) {
    const { site, bytes = 0 } = largest ?? {};
    return site && bytes > mostBytesWithin(memoryLimitBytes) ? [outOfMemory(site, memoryLimitBytes)] : [];
  }
  const blamed = ending.type === "exited" && blame(ending, running, memoryLimitBytes);
  return blamed ? [blamed] : [];
}
