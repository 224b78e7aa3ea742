import { outOfMemory } from "../limit-faults.ts";
import type { CallSite, SeatFault } from "../protocol.ts";
import type { Death } from "./child-process.ts";

/** How V8 gives up. Any other signal came from outside, such as the kernel's SIGKILL, and may hit an innocent call. */
const OWN_SIGNALS = new Set(["SIGABRT", "SIGTRAP", "SIGILL", "SIGSEGV", "SIGBUS"]);
const HEAP_EXHAUSTED = /is_heap_oom|out of memory|allocation failed|invalid (size|table size|array length)/i;

/** The fault of the bot whose call took the process down, if that is what happened. */
export function blame(death: Death, running: CallSite | undefined, memoryLimitBytes: number): SeatFault | undefined {
  if (!running || (death.signal !== null && !OWN_SIGNALS.has(death.signal))) return undefined;
  if (HEAP_EXHAUSTED.test(death.stderr)) return outOfMemory(running, memoryLimitBytes);
  if (death.signal === null) return undefined;
  const message = "Your code brought JavaScript itself down. Look for a huge array, string or regular expression.";
  return { ...running, kind: "crash", message };
}
