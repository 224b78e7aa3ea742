import { MARK_END, MARK_START, withoutMarks } from "../function-marks.ts";

const { apply } = Reflect;
// These are saved before a bot can replace them.
const toString = Reflect.get(Function.prototype, "toString") as () => string;
const indexOf = Reflect.get(String.prototype, "indexOf") as (text: string, from?: number) => number;
const slice = Reflect.get(String.prototype, "slice") as (from: number, to: number) => string;

/**
 * Finds where a function or class starts in the bot's bundle. Anything else, such as a bound function, gives undefined.
 */
export function offsetOf(value: unknown): number | undefined {
  if (typeof value !== "function") return undefined;
  const text = apply(toString, value, []);
  const mark = apply(indexOf, text, [MARK_START]);
  if (mark < 0) return undefined;
  const offset = +apply(slice, text, [mark + MARK_START.length, apply(indexOf, text, [MARK_END, mark])]) - mark;
  return offset >= 0 ? offset : undefined;
}

/** A bot that reads a function's text gets it without the marks, so they cannot change a result. */
export function hideMarks(): void {
  Function.prototype.toString = function (this: unknown): string {
    return withoutMarks(apply(toString, this, []));
  };
}
