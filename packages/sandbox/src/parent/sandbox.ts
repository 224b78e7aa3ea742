import { isLimitFault, type Program, type RandomState, type RecordedFault, type Replay } from "@clanmelee/engine";
import type { Job, SeatFault } from "../protocol.ts";
import { attempt, type Watch } from "./attempt.ts";
import { Child, type ChildOptions } from "./child-process.ts";
import { locateFault } from "./locate.ts";
import { Replays, type ReplayOptions } from "./replays.ts";

export interface Session extends Pick<Job, "driver" | "memoryLimitBytes" | "task">, ReplayOptions {
  bots: { program: Program; randomState: RandomState }[];
  replay?: Replay | undefined;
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
  /** The most memory that the process has held. */
  peakBytes: number;
}

function jobFor({ bots, driver, memoryLimitBytes, task, replay }: Session, id: number): Job {
  const given = bots.flatMap(({ program }, seat): SeatFault[] =>
    "problem" in program ? [{ seat, call: 0, turn: 0, kind: "compile", message: program.problem.message }] : [],
  );
  for (const { entrant, kind, turn, call } of replay?.given ?? []) {
    given.push({ seat: entrant, call, turn, kind, message: "Taken as given." });
  }
  const codes = bots.map(({ program, randomState }) => ({ code: "code" in program ? program.code : "", randomState }));
  return { id, driver, memoryLimitBytes, task, bots: codes, given, cpuSlack: replay?.cpuSlack ?? 1, careful: false };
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

  /** When a bot takes the process down, the session is replayed with that fault given. Throws for our own failures. */
  async run<Value>(session: Session, watch: Watch = {}): Promise<SessionResult<Value>> {
    const replays = new Replays(jobFor(session, ++this.#jobs), session);
    for (;;) {
      watch.signal?.throwIfAborted();
      const tried = await attempt(this.warmUp(), replays.job, watch);
      const { ending } = tried;
      if (ending.type === "failed") throw new Error(`The round process failed: ${ending.reason}`);
      if (ending.type === "done" && !replays.mustRepeat(tried)) {
        if (ending.residentBytes > this.#options.maxIdleBytes) await this.close();
        return {
          value: ending.value as Value,
          faults: ending.faults.map((fault) => toFault(fault, session.bots[fault.seat]!.program)),
          logs: replays.completeLogs(tried),
          peakBytes: ending.peakBytes,
        };
      }
      watch.signal?.throwIfAborted();
      replays.learnFrom(tried);
    }
  }

  async close(): Promise<void> {
    await this.#child?.kill();
  }
}
