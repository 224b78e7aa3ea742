import { MEGABYTE } from "@clanmelee/engine/units";
import type { CallSite, SeatFault } from "./protocol.ts";

/** Near its limit a heap is collected over and over, and that, not the bot's own work, uses up the time. */
const NEARLY_FULL = 0.8;

/** A bot that keeps to its limit never adds more than this to its process, with its garbage and the game's share. */
export const mostBytesWithin = (limitBytes: number): number => 1.25 * limitBytes + 64 * MEGABYTE;

export function outOfMemory(site: CallSite, limitBytes: number): SeatFault {
  const message =
    `Your code needed more than its ${Math.round(limitBytes / MEGABYTE)} MB of memory. ` +
    "Look for an array, Map or string that keeps growing, or one that is made very large at once.";
  return { ...site, kind: "memory", message };
}

export function outOfTime(site: CallSite, heapBytes: number, limitBytes: number): SeatFault {
  if (heapBytes >= NEARLY_FULL * limitBytes) return outOfMemory(site, limitBytes);
  const message =
    "Your code used up its CPU time. " +
    "Look for a loop that never ends, for work that is repeated over a long list, or for a list that is far too large.";
  return { ...site, kind: "timeout", message };
}
