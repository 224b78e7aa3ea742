import type { Fault, FaultKind } from "./faults.ts";
import type { RandomState } from "./random.ts";

/** What may cross into and out of a sandbox. Anything larger goes through shared memory. */
export type Primitive = string | number | boolean | undefined;

/** One entrant's place in one round, as a game sees it. The game reveals only what it passes in. */
export interface Seat {
  /** Set once the entrant has forfeited. Calls to a forfeited seat do nothing. */
  readonly fault: Fault | undefined;
  /** The bot was stopped at the cause of its fault, so what it had done by then shows the circumstances. */
  readonly stoppedAtCause: boolean;
  /** Opens a new CPU account. What was left of the last one lapses. */
  setCpuBudget(milliseconds: number): void;
  extendCpuBudget(milliseconds: number): void;
  /** Runs a method of the game's driver. The reply is untrusted, and undefined after a fault. */
  call(turn: number, method: string, ...args: Primitive[]): Primitive;
  /** Makes memory that only the game and this seat's driver can reach. Whatever is read from it is untrusted. */
  share(turn: number, bytes: number): SharedArrayBuffer;
  forfeit(turn: number, kind: FaultKind, message: string): void;
  /** Adds a line to the bot's console output, which only its owner and staff see. */
  tell(line: string): void;
  /** Adds the circumstances to the message of the seat's fault. */
  explainFault(circumstances: string): void;
  /** Frees the bot's memory before the round ends, where seats play one after another. No call may follow. */
  dispose(): void;
}

/** What the sandbox offers a driver. */
export interface DriverHost {
  /** Runs the bot's code with these modules importable, and returns its default export. */
  loadBot(modules: Record<string, object>): unknown;
  /** Forfeits the round. The bot cannot catch this. `culprit` is the bot's function to blame, if it is not running. */
  forfeit(kind: FaultKind, message: string, culprit?: unknown): never;
  /** Where one of the bot's functions or classes starts in its bundle. Undefined for any other value. */
  offsetOf(value: unknown): number | undefined;
  /** Makes `Math.random` give this sequence from its start, or else one fixed sequence. */
  restartRandom(state?: RandomState): void;
  /** A short description of any value, for messages. */
  describe(value: unknown): string;
}

/** The part of a game that runs inside the isolate, beside the bot. A throw from it is the bot's crash. */
export interface Driver {
  /** Receives what `Seat.share` made. */
  attach(memory: SharedArrayBuffer): void;
  /** The bot's function that threw, or that the last call ran. It may forfeit with a better message instead. */
  findCulprit(): unknown;
  methods: Record<string, (...args: never[]) => Primitive>;
}

export type DriverFactory = (host: DriverHost) => Driver;
