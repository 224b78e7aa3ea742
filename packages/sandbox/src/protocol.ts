// The messages between the parent and its child process, which are sent as one JSON value a line.
import type { FaultKind, RandomState } from "@clanmelee/engine";

/** The child's threads write to a descriptor each, so that their lines cannot interleave. */
export const MAIN_THREAD_FD = 1;
export const WATCHDOG_FD = 3;

/** The name of a bot's bundle in stack traces. */
export const BOT_FILENAME = "bot.js";
export const LOG_LIMIT_BYTES = 16 * 1024;

/** One call into one bot. A replay makes the same calls in the same order. */
export interface CallSite {
  seat: number;
  /** Counts that seat's calls, from 0. */
  call: number;
  turn: number;
}

export interface SeatFault extends CallSite {
  kind: FaultKind;
  message: string;
  stack?: string;
  /** The offset in the bundle of the function to blame, for when the stack does not reach the bot's code. */
  culprit?: number | undefined;
  /** For a limit fault, this is the call that is likeliest to show its cause, and how long that call took. */
  suspect?: { call: number; milliseconds: number };
  /**
   * For a known fault, this makes the suspect call run anyway, and stops it after this long to see where the bot is.
   */
  sampleMs?: number | undefined;
}

/** The most that a bot has used of any CPU budget and of its memory limit, where 1 is all of it. */
export interface LimitUse {
  cpu: number;
  /** The largest share of a CPU budget that was used in turn 0. */
  cpuBeforePlay: number;
  /** It counts garbage that had not been collected yet. */
  memory: number;
}

export interface Job {
  /** The id differs from that of the previous job in the same process. */
  id: number;
  /** The id of the game whose driver runs beside each bot. */
  driver: string;
  bots: { code: string; randomState: RandomState }[];
  memoryLimitBytes: number;
  /** The calls that these faults name are not made again. If a seat has several, the first one counts. */
  knownFaults: SeatFault[];
  /** Every CPU budget is multiplied by this. */
  cpuSlack: number;
  /** Ends the job when a bot is stopped at a limit, since all that followed would depend on when that was. */
  endsAtLimit: boolean;
  /** Announcing each call is slower, but shows who was running if the process dies without a message. */
  announcesCalls: boolean;
  /** This is passed on to the child's handler. */
  task: unknown;
}

/** How much memory a bot holds, and the call at which that was measured. */
export interface MemoryUse {
  site: CallSite;
  bytes: number;
}

export type ChildMessage =
  | { type: "enter"; site: CallSite }
  | { type: "leave" }
  | { type: "log"; seat: number; text: string }
  /** Reports a fault that depends on the machine, which a replay must therefore know in advance. */
  | { type: "limit"; fault: SeatFault }
  /** The watchdog reports such a fault with this, and then kills the process. */
  | { type: "stopped"; job: number; fault: SeatFault }
  /** A bot has used up its CPU time in a job that ends at a limit, and plays on for a while. */
  | { type: "overrun"; fault: SeatFault }
  /** A bot has grown or shrunk by the end of a call. A round can be over before the watchdog has looked. */
  | { type: "heap"; residentBytes: number; memoryUse: MemoryUse }
  | { type: "alive"; residentBytes: number; running?: MemoryUse | undefined }
  | { type: "done"; value: unknown; faults: SeatFault[]; use: LimitUse[]; residentBytes: number; peakBytes: number }
  | { type: "failed"; reason: string };

/** JSON leaves Unicode's two line separators as they are, but Node's `readline` ends a line at them. */
export function toLine(message: Job | ChildMessage): string {
  return `${JSON.stringify(message).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029")}\n`;
}
