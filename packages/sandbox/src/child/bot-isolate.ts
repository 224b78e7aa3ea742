import type { FaultKind, Primitive } from "@clanmelee/engine";
import { MEGABYTE } from "@clanmelee/engine/units";
import type { Context, Isolate, Reference } from "isolated-vm";
import { BOT_FILENAME, type Job } from "../protocol.ts";
import { compileGuest } from "./guest-script.ts";
import { ivm } from "./launch.ts";
import { markedCode } from "./marked-code.ts";

/** The guest calls these with capped primitives. They must not throw: the error would carry the host's stack in. */
export interface GuestListener {
  writeLog: (text: string) => boolean;
  reportFault: (kind: FaultKind, message: string, stack: string, culprit: number | undefined) => void;
}

const AS_REFERENCE = { result: { reference: true } } as const;

/** One bot's isolate. Calls are synchronous and have no timeout of their own, which would be one of wall time. */
export class BotIsolate {
  readonly #code: string;
  readonly #isolate: Isolate;
  readonly #context: Context;
  readonly #findMethod: Reference;
  /** Passing a name with every call would cost as much as the rest of the call. */
  readonly #methods = new Map<string, Reference>();

  /** The constructor runs none of the bot's code. */
  constructor(job: Job, seat: number, listener: GuestListener) {
    this.#code = markedCode(job.bots[seat]!.code);
    this.#isolate = new ivm.Isolate({ memoryLimit: Math.ceil(job.memoryLimitBytes / MEGABYTE) });
    this.#context = this.#isolate.createContextSync();
    const start = compileGuest(this.#isolate, job.driver).runSync(this.#context, { reference: true, release: true });
    const callbacks = [new ivm.Callback(listener.writeLog), new ivm.Callback(listener.reportFault)];
    this.#findMethod = start.applySync(undefined, [...callbacks, ...job.bots[seat]!.randomState], AS_REFERENCE);
    start.release();
  }

  /** The library disposes of an isolate that passes its memory limit. */
  get isDisposed(): boolean {
    return this.#isolate.isDisposed;
  }

  /** Throws a SyntaxError for what the bundler let through, such as a bad regular expression. */
  provide(): void {
    const module = this.#isolate
      .compileScriptSync(`(function (require, module, exports) {${this.#code}\n})`, { filename: BOT_FILENAME })
      .runSync(this.#context, { reference: true, release: true });
    this.#method("provide").applySync(undefined, [module.derefInto({ release: true })]);
  }

  /** The error that a timeout throws has the stack of where the bot was. */
  invoke(method: string, args: Primitive[], options?: { timeout: number }): Primitive {
    const reference = this.#method(method);
    // Even an empty list takes the library time to look at.
    return (
      args.length > 0 || options ? reference.applySync(undefined, args, options) : reference.applySync()
    ) as Primitive;
  }

  attach(memory: SharedArrayBuffer): undefined {
    this.#method("attach").applySync(undefined, [new ivm.ExternalCopy(memory).copyInto({ release: true })]);
  }

  heapBytes(): number {
    const heap = this.#isolate.getHeapStatisticsSync();
    return heap.used_heap_size + heap.externally_allocated_size;
  }

  dispose(): void {
    if (!this.#isolate.isDisposed) this.#isolate.dispose();
  }

  #method(name: string): Reference {
    let method = this.#methods.get(name);
    if (!method) this.#methods.set(name, (method = this.#findMethod.applySync(undefined, [name], AS_REFERENCE)));
    return method;
  }
}
