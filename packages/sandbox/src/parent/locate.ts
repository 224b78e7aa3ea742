import type { Bundle, SourceLocation } from "@clanmelee/engine";
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { BOT_FILENAME, type SeatFault } from "../protocol.ts";

const BOT_FRAME = new RegExp(String.raw`\b${BOT_FILENAME}:([1-9]\d{0,8}):([1-9]\d{0,8})`, "g");

function originOf(map: TraceMap, line: number, column: number): SourceLocation | undefined {
  const original = originalPositionFor(map, { line, column });
  return original.source === null ? undefined : { file: original.source, line: original.line };
}

/** The place in the student's own source that an offset into the bundle came from. */
export function locateOffset({ code, sourceMap }: Bundle, offset: number | undefined): SourceLocation | undefined {
  if (offset === undefined || offset < 0) return undefined;
  const lines = code.slice(0, offset).split("\n");
  return originOf(new TraceMap(sourceMap), lines.length, lines.at(-1)!.length);
}

/** The innermost frame of the student's own, or else the culprit. A bot can forge both, to no gain. */
export function locateFault(bundle: Bundle, { stack = "", culprit }: SeatFault): SourceLocation | undefined {
  let map: TraceMap | undefined;
  for (const [, line, column] of stack.matchAll(BOT_FRAME)) {
    const origin = originOf((map ??= new TraceMap(bundle.sourceMap)), Number(line), Number(column) - 1);
    if (origin) return origin;
  }
  return culprit ? locateOffset(bundle, bundle.code.indexOf(culprit)) : undefined;
}
