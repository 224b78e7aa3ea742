import { LINE_ENDS, locateOffset, locatePosition } from "@clanmelee/compiler/source-map";
import type { Bundle, SourceLocation } from "@clanmelee/engine";
import { findBodies, withMarks, withoutMarks } from "../function-marks.ts";
import { BOT_FILENAME, type SeatFault } from "../protocol.ts";

const BOT_FRAME = new RegExp(String.raw`\b${BOT_FILENAME}:([1-9]\d{0,8}):([1-9]\d{0,8})`, "g");

/** A bot that crashes in every round has its bundle looked up each time, and a bundle may be megabytes long. */
const markedLines = new WeakMap<Bundle, string[]>();

/** The bundle's lines as the isolate runs them, with their function marks. */
function markedLinesOf(bundle: Bundle): string[] {
  const lines = markedLines.get(bundle) ?? withMarks(bundle.code, findBodies(bundle.code)).split(LINE_ENDS);
  markedLines.set(bundle, lines);
  return lines;
}

/** Finds the innermost frame in the student's code, or else the blamed function. Forging either gains a bot nothing. */
export function locateFault(bundle: Bundle, { stack = "", culprit }: SeatFault): SourceLocation | undefined {
  for (const [, line, column] of stack.matchAll(BOT_FRAME)) {
    // A frame's column counts the marks in its line, and the source map does not.
    const before = markedLinesOf(bundle)[Number(line) - 1]?.slice(0, Number(column) - 1) ?? "";
    const origin = locatePosition(bundle, Number(line), withoutMarks(before).length);
    if (origin) return origin;
  }
  return locateOffset(bundle, culprit);
}
