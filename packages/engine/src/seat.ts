import type { Fault, FaultKind } from "./faults.ts";
import type { RandomState } from "./random.ts";

/** Only these values may cross into and out of an isolate. Anything larger goes through shared memory. */
export type Primitive = string | number | boolean | undefined;

/** A game's only way to reach one entrant in one round. The bot learns only what the game passes in. */
export interface Seat {
  /** This is set once the entrant has forfeited. Calls to a forfeited seat do nothing. */
  readonly fault: Fault | undefined;
  /** The bot was stopped at the cause of its fault, so what it had done by then shows the circumstances. */
  readonly stoppedAtCause: boolean;
  /** Starts a new CPU budget. What was left of the previous one is discarded. */
  setCpuBudget(milliseconds: number): void;
  extendCpuBudget(milliseconds: number): void;
  /** Runs a method of the game's driver. The reply is untrusted, and undefined after a fault. */
  call(turn: number, method: string, ...args: Primitive[]): Primitive;
  /** Makes memory that only the game and this seat's driver can reach. Whatever is read from it is untrusted. */
  share(turn: number, bytes: number): SharedArrayBuffer;
  forfeit(turn: number, kind: FaultKind, message: string): void;
  /** Adds a line to the bot's console output, which only its owner and staff see. */
  log(line: string): void;
  /** Adds the circumstances to the message of the seat's fault. */
  explainFault(circumstances: string): void;
  /** Frees the bot's memory before the round ends, where seats play one after another. No call may follow. */
  dispose(): void;
}

/** The functions that the sandbox provides to a driver. */
export interface DriverHost {
  /** Runs the bot's code with these modules importable, and returns its default export. */
  loadBot(modules: Record<string, object>): unknown;
  /** Forfeits the round. The bot cannot catch this. `culprit` is the bot's function to blame, if it is not running. */
  forfeit(kind: FaultKind, message: string, culprit?: unknown): never;
  /** Finds where one of the bot's functions or classes starts in its bundle. Any other value gives undefined. */
  offsetOf(value: unknown): number | undefined;
  /** Resets `Math.random` to this state, or to a fixed state if none is given. */
  restartRandom(state?: RandomState): void;
  /** Describes any value briefly, for messages. */
  describe(value: unknown): string;
}

/** The part of a game that runs inside the isolate, beside the bot. If it throws, that counts as the bot's crash. */
export interface Driver {
  /** Receives what `Seat.share` made. */
  attach(memory: SharedArrayBuffer): void;
  /** Returns the bot's function that threw, or that the last call ran. It may forfeit with a better message instead. */
  findCulprit(): unknown;
  methods: Record<string, (...args: never[]) => Primitive>;
}

export type DriverFactory = (host: DriverHost) => Driver;
