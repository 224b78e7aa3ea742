import type { Bundle, SourceLocation } from "@clanmelee/engine";
import { eachMapping, originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { findBodies, withMarks, withoutMarks } from "../function-marks.ts";
import { BOT_FILENAME, type SeatFault } from "../protocol.ts";

const BOT_FRAME = new RegExp(String.raw`\b${BOT_FILENAME}:([1-9]\d{0,8}):([1-9]\d{0,8})`, "g");
/** All that ends a line of a bundle, for V8 and for the bundler. */
const LINE_ENDS = /[\n\u2028\u2029]/g;

interface BundleIndex {
  map: TraceMap;
  lineStarts: number[];
  /** The lines as the isolate has them, with their marks. */
  markedLines: string[];
}

/** A check looks up dozens of places in one bundle, which may be megabytes long. */
const indexes = new WeakMap<Bundle, BundleIndex>();

function indexOf(bundle: Bundle): BundleIndex {
  const { code, sourceMap } = bundle;
  const index = indexes.get(bundle) ?? {
    map: new TraceMap(sourceMap),
    lineStarts: [0, ...code.matchAll(LINE_ENDS).map((end) => end.index + 1)],
    markedLines: withMarks(code, findBodies(code)).split(LINE_ENDS),
  };
  indexes.set(bundle, index);
  return index;
}

function originOf(map: TraceMap, line: number, column: number): SourceLocation | undefined {
  const original = originalPositionFor(map, { line, column });
  return original.source === null ? undefined : { file: original.source, line: original.line };
}

/** The place in the student's own source that an offset into the bundle came from. */
export function locateOffset(bundle: Bundle, offset: number | undefined): SourceLocation | undefined {
  if (offset === undefined || offset < 0) return undefined;
  const { map, lineStarts } = indexOf(bundle);
  const line = lineStarts.findLastIndex((start) => start <= offset);
  return originOf(map, line + 1, offset - lineStarts[line]!);
}

/** The offsets into the bundle that came from one line of the student's own source. */
export function offsetsFrom(bundle: Bundle, { file, line }: Partial<SourceLocation>): number[] {
  if (line === undefined) return [];
  const { map, lineStarts } = indexOf(bundle);
  const offsets: number[] = [];
  eachMapping(map, ({ source, originalLine, generatedLine, generatedColumn }) => {
    // The bundler starts a line by repeating the last place of the line before.
    if (source !== file || originalLine !== line || generatedColumn === 0) return;
    offsets.push(lineStarts[generatedLine - 1]! + generatedColumn);
  });
  return offsets;
}

/** The innermost frame of the student's own, or else the culprit. A bot can forge both, to no gain. */
export function locateFault(bundle: Bundle, { stack = "", culprit }: SeatFault): SourceLocation | undefined {
  for (const [, line, column] of stack.matchAll(BOT_FRAME)) {
    const { map, markedLines } = indexOf(bundle);
    // A frame's column counts the marks in its line, and the source map does not.
    const before = markedLines[Number(line) - 1]?.slice(0, Number(column) - 1) ?? "";
    const origin = originOf(map, Number(line), withoutMarks(before).length);
    if (origin) return origin;
  }
  return locateOffset(bundle, culprit);
}
