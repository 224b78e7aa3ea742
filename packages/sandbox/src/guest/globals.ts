import type { Random } from "@clanmelee/engine/random";

/**
 * Anything else is removed, so that what a newer V8 adds stays out until someone has looked at it. Left out on purpose:
 * clocks (Temporal, Intl, Atomics), views of the garbage collector (WeakRef, FinalizationRegistry), and memory that the
 * isolate's limit does not count (WebAssembly, SharedArrayBuffer).
 */
const ALLOWED = `
  globalThis undefined NaN Infinity Object Function Array Number Boolean String Symbol BigInt Date RegExp Math JSON
  Map Set WeakMap WeakSet Promise Proxy Reflect Iterator DisposableStack AsyncDisposableStack console eval
  Error AggregateError EvalError RangeError ReferenceError SuppressedError SyntaxError TypeError URIError
  ArrayBuffer DataView Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array
  BigInt64Array BigUint64Array Float16Array Float32Array Float64Array
  parseInt parseFloat isNaN isFinite decodeURI decodeURIComponent encodeURI encodeURIComponent escape unescape`;

const STOPPED_CLOCK = Date.UTC(2000, 0, 1);
const { construct } = Reflect;

/** Replaces a built-in class in both places where it can be found, with one that vets its arguments. */
function restrict(name: "Date" | "ArrayBuffer", handler: ProxyHandler<Function>): void {
  const original = globalThis[name];
  // The handler has no prototype, since a trap added to Object.prototype would be handed the original.
  const restricted = new Proxy(original, Object.assign(Object.create(null) as object, handler));
  original.prototype.constructor = restricted;
  Reflect.set(globalThis, name, restricted);
}

/** Removes or fixes every global that could differ from one run to the next. */
export function restrictGlobals(random: Random): void {
  // A regular expression would have to be compiled in every isolate.
  const allowed = new Set(ALLOWED.replaceAll("\n", " ").split(" "));
  for (const name of Object.getOwnPropertyNames(globalThis)) {
    if (!allowed.has(name)) Reflect.deleteProperty(globalThis, name);
  }

  Math.random = () => random.fraction();

  Date.now = () => STOPPED_CLOCK;
  restrict("Date", {
    apply: (date) => `${construct(date, [STOPPED_CLOCK])}`,
    construct: (date, args, target) => construct(date, args.length > 0 ? args : [STOPPED_CLOCK], target),
  });
  // A buffer that can grow is allocated where the limit does not see it.
  restrict("ArrayBuffer", { construct: (buffer, args, target) => construct(buffer, [args[0]], target) });
}
