// The first code in each isolate. It stands between the host and the bot, so that only primitives ever leave.
import type { DriverFactory, FaultKind, Primitive, RandomState } from "@clanmelee/engine";
import { Random } from "@clanmelee/engine/random";
import { captureConsole } from "./console.ts";
import { describe } from "./describe.ts";
import { hideMarks, offsetOf } from "./functions.ts";
import { restrictGlobals } from "./globals.ts";

type BotModule = (require: (name: string) => object, module: { exports: unknown }, exports: unknown) => void;

/** Besides the driver's methods there are "provide", which takes the bot's module, "attach" and "culprit". */
type MethodFinder = (name: string) => (first?: unknown, second?: unknown, third?: unknown) => Primitive;

const MAX_TEXT = 20_000;
const MAX_DESCRIPTION = 200;
const BUFFER_REFUSED = "RangeError: Array buffer allocation failed";
const FIXED_STATE: RandomState = [0x243f6a88, 0x13198a2e, 0x03707344, 0x299f31d0];

const OwnError = Error;
const { apply } = Reflect;
// This is saved before a bot can replace it.
const slice = Reflect.get(String.prototype, "slice") as Function;

const capped = (text: unknown, length: number): string =>
  typeof text === "string" ? (apply(slice, text, [0, length]) as string) : "";

function stackOf(thrown: unknown): string {
  try {
    return capped((thrown as Error).stack, MAX_TEXT);
  } catch {
    return "";
  }
}

/** `reportFault` ends the isolate, so a bot that catches what is thrown afterwards gains nothing. */
export function start(
  createDriver: DriverFactory,
  writeLog: (text: string) => boolean,
  reportFault: (kind: FaultKind, message: string, stack: string, culprit: number | undefined) => void,
  ...randomState: RandomState
): MethodFinder {
  let bot: BotModule;

  function forfeit(kind: FaultKind, message: string, culprit?: unknown): never {
    const error = new OwnError(message);
    reportFault(kind, capped(message, MAX_TEXT), stackOf(error), offsetOf(culprit));
    throw error;
  }

  function loadBot(modules: Record<string, object>): unknown {
    const require = (name: string): object =>
      Object.hasOwn(modules, name)
        ? modules[name]!
        : forfeit("compile", `Your code imports ${describe(name)}. It may import only the SDK and its own files.`);
    const module = { exports: {} as { default?: unknown } | undefined };
    apply(bot, module.exports, [require, module, module.exports]);
    return module.exports?.default ?? module.exports;
  }

  const random = new Random(randomState);
  const driver = createDriver({
    loadBot,
    forfeit,
    offsetOf,
    restartRandom: (state = FIXED_STATE) => random.restart(state),
    describe: (value) => capped(describe(value), MAX_DESCRIPTION),
  });
  const methods = {
    ...driver.methods,
    provide: (module: BotModule) => void (bot = module),
    attach: (memory: SharedArrayBuffer) => driver.attach(memory),
    culprit: culpritOffset,
  } as Record<string, (...args: unknown[]) => unknown>;

  function culpritOffset(): number | undefined {
    try {
      return offsetOf(driver.findCulprit());
    } catch {
      return undefined;
    }
  }

  restrictGlobals(random);
  hideMarks();
  captureConsole((text) => writeLog(capped(text, MAX_TEXT)));

  return (name) => {
    const method = methods[name]!;
    return (first, second, third) => {
      try {
        const reply = method(first, second, third);
        if (typeof reply === "string") return capped(reply, MAX_TEXT);
        return typeof reply === "number" || typeof reply === "boolean" ? reply : undefined;
      } catch (thrown) {
        const description = capped(describe(thrown), MAX_TEXT);
        reportFault(description === BUFFER_REFUSED ? "memory" : "crash", description, stackOf(thrown), culpritOffset());
        return undefined;
      }
    };
  };
}
