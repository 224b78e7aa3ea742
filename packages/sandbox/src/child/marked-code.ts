import { compileFunction } from "node:vm";
import { MEGABYTE } from "@clanmelee/engine/units";
import { findBodies, withMarks } from "../function-marks.ts";

/** This is a comment between tokens, but a syntax error inside a string, template, regular expression or comment. */
const PROBE = "/*\n${*/";
const MAX_CACHED_LENGTH = 4 * MEGABYTE;

/** Marking a bundle for each round would slow small rounds down. */
const cache = new Map<string, string>();
let cachedLength = 0;

/** `findBodies` is not a parser, and a mark inside a literal would change the bot, so V8 confirms the offsets first. */
function mark(code: string): string {
  try {
    const bodies = findBodies(code);
    // This only parses. The function is never called, so nothing of the bot runs outside its isolate.
    compileFunction(`function probe() {${withMarks(code, bodies, () => PROBE)}\n}`);
    return withMarks(code, bodies);
  } catch {
    return code;
  }
}

/** Adds function marks to a bundle. One that cannot be marked still plays, and only stack traces locate its faults. */
export function markedCode(code: string): string {
  let marked = cache.get(code);
  if (marked !== undefined) return marked;
  marked = mark(code);
  if (cachedLength > MAX_CACHED_LENGTH) {
    cache.clear();
    cachedLength = 0;
  }
  cache.set(code, marked);
  cachedLength += marked.length;
  return marked;
}
