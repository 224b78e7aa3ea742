/** How V8 runs in the child. Never add --max-semi-space-size: it raises every isolate's memory limit. */
export const V8_FLAGS = [
  // Code optimised in the background is often never installed in an isolate, and CPU time that is spent on other
  // threads could not be charged to a bot.
  "--single-threaded",

  // The rest is for speed alone. With this, the cached form of our own code in the isolates holds every function.
  "--no-lazy",
  // A getter that has been called only a few times could otherwise not be inlined, and what it is called on would have
  // to be allocated.
  "--no-lazy-feedback-allocation",
  // Isolates are short-lived: the quick compilers pay almost at once, and the slow one only for code that is very hot.
  "--no-baseline-batch-compilation",
  "--invocation-count-for-maglev-osr=10",
  "--invocation-count-for-osr=50",
  "--minimum-invocations-after-ic-update=20",
  "--invocation-count-for-turbofan=64000",
  // Each isolate would hash all built-in names anew. A bot that makes keys collide spends only its own time.
  "--no-rehash-snapshot",
  // A bot's large list of objects is then made without being copied. This never raises an isolate's limit.
  "--min-semi-space-size=4",
  // One call that is left in a strategy, however rare, makes it allocate what it is passed.
  "--min-inlining-frequency=0",
  "--max-inlined-bytecode-size-cumulative=1600",
  "--no-maglev-loop-peeling",
  // Keeps a game's long loops from being inlined into a caller that only a quick compiler has seen.
  "--max-maglev-inlined-bytecode-size=60",
];
