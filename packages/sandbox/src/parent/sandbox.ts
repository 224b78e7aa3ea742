import { isLimitFault, type Program, type RandomState, type RecordedFault, type Replay } from "@clanmelee/engine";
import type { Job, LimitUse, SeatFault } from "../protocol.ts";
import { decideExclusions } from "./exclusions.ts";
import { attempt, type Attempt, type AttemptOptions } from "./attempt.ts";
import { CannotFitError } from "./cannot-fit.ts";
import { Child, type ChildOptions } from "./child-process.ts";
import { locateFault } from "./locate.ts";
import { Replays, type ReplayOptions } from "./replays.ts";
import { exclusionOf } from "./sampling.ts";

export interface Session extends Pick<Job, "driver" | "memoryLimitBytes" | "task">, ReplayOptions {
  bots: { program: Program; randomState: RandomState }[];
  replay?: Replay | undefined;
  /** Without this, a session that outgrows the capacity throws a `CannotFitError`. */
  maySitOut?: boolean | undefined;
}

export interface SandboxOptions extends ChildOptions {
  /** A process that stays larger than this after a session is not reused. */
  maxIdleBytes: number;
}

/** Bots are referred to by their position in the session. */
export interface SessionResult<Value> {
  value: Value;
  faults: RecordedFault[];
  logs: { entrant: number; text: string }[];
  /** The bots that were left out, since the session did not fit in memory with them. They have no fault. */
  satOut: number[];
  use: LimitUse[];
  /** The most memory that the process held for the attempt that counts. */
  heldBytes: number;
  /** The most memory that the process has ever held. */
  peakBytes: number;
}

function jobFor(session: Session): Job {
  const { bots, driver, memoryLimitBytes, task, replay, backdateLimits = false, seatsPlayApart } = session;
  const knownFaults = bots.flatMap(({ program }, seat): SeatFault[] =>
    "problem" in program ? [{ seat, call: 0, turn: 0, kind: "compile", message: program.problem.message }] : [],
  );
  for (const { entrant, kind, turn, call } of replay?.knownFaults ?? []) {
    knownFaults.push({ seat: entrant, call, turn, kind, message: "Taken as given." });
  }
  knownFaults.push(...(replay?.satOut ?? []).map(exclusionOf));
  const codes = bots.map(({ program, randomState }) => ({ code: "code" in program ? program.code : "", randomState }));
  const [cpuSlack, endsAtLimit] = [replay?.cpuSlack ?? 1, backdateLimits && !seatsPlayApart];
  return {
    id: 0,
    driver,
    memoryLimitBytes,
    task,
    bots: codes,
    knownFaults,
    cpuSlack,
    endsAtLimit,
    announcesCalls: false,
  };
}

function toFault(fault: SeatFault, program: Program): RecordedFault {
  const { seat, kind, turn, call, message } = fault;
  const place = "problem" in program ? program.problem : locateFault(program, fault);
  return {
    entrant: seat,
    kind,
    turn,
    message,
    ...(isLimitFault(fault) && { call }),
    ...(place?.file ? { file: place.file, line: place.line } : {}),
  };
}

/** Runs one session at a time in a child process, and finishes it whatever the bots do to that process. */
export class Sandbox {
  readonly #options: SandboxOptions;
  #child: Child | undefined;
  #jobs = 0;

  constructor(options: SandboxOptions) {
    this.#options = options;
  }

  /** Starts the process ahead of its first session. */
  warmUp(): Child {
    if (!this.#child?.isRunning) this.#child = new Child(this.#options);
    return this.#child;
  }

  /**
   * If a bot crashes the process, the session is replayed with that fault known. Only the platform's failures throw.
   */
  async run<Value>(session: Session, options: AttemptOptions): Promise<SessionResult<Value>> {
    const replays = new Replays((job) => this.#attempt(job, options), session);
    const decided = await decideExclusions(replays, jobFor(session), session.maySitOut ?? false);
    const { ending, logs, knownFaults, heldBytes } = decided;
    if (decided.hasOverflowed || ending.type !== "done") throw CannotFitError.within(options.capacityBytes);
    const satOut = [...(session.replay?.satOut ?? []), ...decided.satOut.keys()].sort((a, b) => a - b);
    const finalLogs = [...replays.finalLogs].filter(([seat]) => knownFaults.some((fault) => fault.seat === seat));
    if (ending.residentBytes > this.#options.maxIdleBytes) await this.close();
    return {
      value: ending.value as Value,
      faults: ending.faults
        .filter(({ seat }) => !satOut.includes(seat))
        .map((fault) => toFault(fault, session.bots[fault.seat]!.program)),
      logs: Array.from(new Map([...logs, ...finalLogs]), ([entrant, text]) => ({ entrant, text })),
      satOut,
      use: ending.use,
      heldBytes: Math.max(heldBytes, ending.residentBytes),
      peakBytes: ending.peakBytes,
    };
  }

  async #attempt(job: Job, options: AttemptOptions): Promise<Attempt> {
    options.signal?.throwIfAborted();
    const child = this.warmUp();
    const tried = await attempt(child, { ...job, id: ++this.#jobs }, options);
    options.signal?.throwIfAborted();
    if (tried.ending.type === "failed") throw new Error(`The round process failed: ${tried.ending.reason}`);
    // What earlier jobs have left in a process must not decide whether this one fits.
    return tried.hasOverflowed && child.jobs > 1 ? this.#attempt(job, options) : tried;
  }

  async close(): Promise<void> {
    await this.#child?.kill();
  }
}
