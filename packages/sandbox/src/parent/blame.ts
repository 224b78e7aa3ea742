import { outOfMemory } from "../limit-faults.ts";
import type { CallSite, SeatFault } from "../protocol.ts";
import type { ProcessExit } from "./child-process.ts";

/**
 * V8 aborts with these. Any other signal came from outside, such as the kernel's SIGKILL, and may hit an innocent call.
 */
const OWN_SIGNALS = new Set(["SIGABRT", "SIGTRAP", "SIGILL", "SIGSEGV", "SIGBUS"]);
const HEAP_EXHAUSTED = /is_heap_oom|out of memory|allocation failed|invalid (size|table size|array length)/i;

/** Returns the fault of the bot whose call crashed the process, if that is what happened. */
export function blame(
  exit: ProcessExit,
  running: CallSite | undefined,
  memoryLimitBytes: number,
): SeatFault | undefined {
  if (!running || (exit.signal !== null && !OWN_SIGNALS.has(exit.signal))) return undefined;
  if (HEAP_EXHAUSTED.test(exit.stderr)) return outOfMemory(running, memoryLimitBytes);
  if (exit.signal === null) return undefined;
  const message = "Your code brought JavaScript itself down. Look for a huge array, string or regular expression.";
  return { ...running, kind: "crash", message };
}
