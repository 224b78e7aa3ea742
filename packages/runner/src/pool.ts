import { setMaxListeners } from "node:events";
import { availableParallelism, totalmem } from "node:os";
import {
  deriveState,
  expectedRoundBytes,
  MEGABYTE,
  type Entrant,
  type Game,
  type GameSettings,
  type Replay,
  type RoundPlan,
  type Usage,
} from "@clanmelee/engine";
import { Sandbox, type Session, type SessionResult } from "@clanmelee/sandbox";
import { Admission } from "./admission.ts";
import { GAME_DATA, ROUND_PROCESS } from "./built-files.ts";
import type { Task } from "./tasks.ts";

export interface PoolOptions {
  /** How many rounds run at once. The default is one for each core. */
  jobs?: number | undefined;
  /** What all round processes together may use. The default is three quarters of the machine's or container's. */
  memoryBytes?: number | undefined;
  /** Plays at a low priority, so that a server beside it stays quick. */
  background?: boolean | undefined;
}

export interface RoundRequest {
  game: Game;
  settings: GameSettings;
  plan: RoundPlan;
  /** In line-up order. */
  entrants: readonly Pick<Entrant, "program" | "footprint">[];
  /** Where the round does not fit in memory, it throws a `CannotFitError` instead of letting anyone sit out. */
  needsEveryone?: boolean;
  /** The round is interrupted when work with a lower number would have to wait for it, and is played again later. */
  priority?: number;
  replay?: Replay;
  onPlayed?: (usage: Usage) => void;
}

export interface RunOptions {
  /** Set this for a round that counts. Other work goes first, and its limit faults are not backdated to turn 0. */
  isRound?: boolean;
  /** The student whose work is being checked. */
  owner?: string | undefined;
  /** Rounds with a greater number are interrupted when this work would have to wait for them. */
  priority?: number | undefined;
  signal?: AbortSignal | undefined;
  /** The memory limit is multiplied by this. */
  memoryShare?: number;
}

/** Starting a process again costs as much as a small round, but what an idle one holds is outside admission's count. */
const IDLE = { leastBytes: 256 * MEGABYTE, mostBytes: 512 * MEGABYTE, shareOfMemory: 1 / 4 };

const defaultMemoryBytes = (): number => 0.75 * Math.min(totalmem(), process.constrainedMemory() || Infinity);

/** The round processes of one machine. */
export class Pool {
  readonly jobs: number;
  readonly memoryBytes: number;
  /** The most memory that any round process has held. */
  peakBytes = 0;
  readonly #admission: Admission;
  readonly #sandboxes: Sandbox[];
  readonly #idle: Sandbox[];
  readonly #closing = new AbortController();

  constructor({ jobs = availableParallelism(), memoryBytes = defaultMemoryBytes(), background }: PoolOptions) {
    this.jobs = jobs;
    this.memoryBytes = memoryBytes;
    this.#admission = new Admission(jobs, memoryBytes);
    const maxIdleBytes = Math.max(IDLE.leastBytes, Math.min(IDLE.mostBytes, (IDLE.shareOfMemory * memoryBytes) / jobs));
    // There is one more for the work that admission lets run beside a full set.
    this.#sandboxes = Array.from(
      { length: jobs + 1 },
      () => new Sandbox({ entry: ROUND_PROCESS, dataFolders: GAME_DATA, background, maxIdleBytes }),
    );
    this.#idle = [...this.#sandboxes];
    setMaxListeners(0, this.#closing.signal);
  }

  /** Starts up to this many processes, so that they boot while the caller does something else. */
  warmUp(processes: number): void {
    for (const sandbox of this.#idle.slice(-Math.min(processes, this.jobs))) sandbox.warmUp();
  }

  run<Value>(
    method: Task["method"],
    request: RoundRequest,
    { isRound = false, owner, priority, signal, memoryShare = 1 }: RunOptions,
  ): Promise<SessionResult<Value>> {
    const { game, settings, plan, entrants, needsEveryone, replay, onPlayed } = request;
    const footprints = entrants.map(({ footprint }, seat) => (replay?.satOut.includes(seat) ? 0 : footprint));
    const expectedBytes = expectedRoundBytes(game, plan, footprints);
    const cancelled = signal ? AbortSignal.any([signal, this.#closing.signal]) : this.#closing.signal;

    return this.#admission.run(
      { expectedBytes, owner, urgent: !isRound, priority, signal: cancelled },
      async (lease) => {
        const session: Session = {
          driver: game.id,
          memoryLimitBytes: memoryShare * game.memoryLimitBytes(plan, settings),
          bots: entrants.map(({ program }, seat) => ({ program, randomState: deriveState(plan.seed, "bot", seat) })),
          backdateLimits: isRound,
          seatsPlayApart: game.seatsPlayApart,
          maySitOut: isRound && !needsEveryone,
          replay,
          task: { method, game: game.id, plan, settings } satisfies Task,
        };
        const sandbox = this.#idle.pop()!;
        const started = performance.now();
        let heldBytes = 0;
        try {
          const result = await sandbox.run<Value>(session, {
            signal: lease.signal,
            capacityBytes: this.memoryBytes,
            onMemory: (bytes) => {
              this.peakBytes = Math.max(this.peakBytes, bytes);
              heldBytes = Math.max(heldBytes, bytes);
              lease.report(bytes);
            },
          });
          this.peakBytes = Math.max(this.peakBytes, result.peakBytes);
          onPlayed?.({ milliseconds: Math.ceil(performance.now() - started), peakMb: Math.ceil(heldBytes / MEGABYTE) });
          return result;
        } finally {
          this.#idle.push(sandbox);
        }
      },
    );
  }

  async close(): Promise<void> {
    this.#closing.abort(new Error("The runner has been closed."));
    await Promise.all(this.#sandboxes.map((sandbox) => sandbox.close()));
  }
}
