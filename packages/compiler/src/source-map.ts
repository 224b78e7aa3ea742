import type { Bundle, SourceLocation } from "@clanmelee/engine";
import { eachMapping, originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";

/** Everything that ends a line of a bundle, for V8 and for the bundler. */
export const LINE_ENDS = /[\n\u2028\u2029]/g;

interface BundleIndex {
  map: TraceMap;
  lineStarts: number[];
}

/** A check looks up dozens of locations in one bundle, which may be megabytes long. */
const indexes = new WeakMap<Bundle, BundleIndex>();

function indexOf(bundle: Bundle): BundleIndex {
  const index = indexes.get(bundle) ?? {
    map: new TraceMap(bundle.sourceMap),
    lineStarts: [0, ...bundle.code.matchAll(LINE_ENDS).map((end) => end.index + 1)],
  };
  indexes.set(bundle, index);
  return index;
}

/** Maps a position in the bundle to the student's own source. Lines count from 1, and columns from 0. */
export function locatePosition(bundle: Bundle, line: number, column: number): SourceLocation | undefined {
  const original = originalPositionFor(indexOf(bundle).map, { line, column });
  return original.source === null ? undefined : { file: original.source, line: original.line };
}

/** Maps an offset into the bundle to the student's own source. */
export function locateOffset(bundle: Bundle, offset: number | undefined): SourceLocation | undefined {
  if (offset === undefined || offset < 0) return undefined;
  const { lineStarts } = indexOf(bundle);
  const line = lineStarts.findLastIndex((start) => start <= offset);
  return locatePosition(bundle, line + 1, offset - lineStarts[line]!);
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
