import { isLimitFault, type FaultKind, type Primitive, type Seat } from "@clanmelee/engine";
import { outOfMemory, outOfTime } from "../limit-faults.ts";
import { LOG_LIMIT_BYTES, MAIN_THREAD_FD, type CallSite, type Job, type SeatFault } from "../protocol.ts";
import { BotIsolate } from "./bot-isolate.ts";
import type { CallRegister } from "./call-register.ts";
import { send } from "./channel.ts";
import { CpuStopwatch } from "./cpu-time.ts";

const MAX_MESSAGE_LENGTH = 1000;
/** Reading the heap's size costs more than a short call does, so in play it is read only after this much CPU time. */
const MEASURE_HEAP_EVERY_MS = 5;
const SAMPLING = { timeout: 30 };

const stopwatch = new CpuStopwatch();

/** A seat filled by a bot in an isolate. It keeps the bot's CPU account, its log and its fault. */
export class IsolateSeat implements Seat {
  fault: SeatFault | undefined;
  readonly #job: Job;
  readonly #register: CallRegister;
  readonly #given: SeatFault | undefined;
  readonly #site: CallSite;
  #isolate: BotIsolate | undefined;
  #cpuLeftMs = 0;
  #cpuSinceMeasureMs = 0;
  #heapBytes = 0;
  #logRoomBytes = LOG_LIMIT_BYTES;

  constructor(job: Job, seat: number, register: CallRegister) {
    this.#job = job;
    this.#register = register;
    this.#given = job.given.find((fault) => fault.seat === seat);
    this.#site = { seat, call: -1, turn: 0 };
  }

  get stoppedAtCause(): boolean {
    const { fault } = this;
    // Where time or memory ran out depends on the machine, so it is used only when it has been asked for.
    return fault !== undefined && (!isLimitFault(fault) || fault.sample === true);
  }

  setCpuBudget(milliseconds: number): void {
    this.#cpuLeftMs = milliseconds * this.#job.cpuSlack;
  }

  extendCpuBudget(milliseconds: number): void {
    this.#cpuLeftMs += milliseconds * this.#job.cpuSlack;
  }

  call(turn: number, method: string, ...args: Primitive[]): Primitive {
    return this.#run(turn, (isolate) => isolate.invoke(method, args, this.#isAtGivenFault ? SAMPLING : undefined));
  }

  share(turn: number, bytes: number): SharedArrayBuffer {
    const memory = new SharedArrayBuffer(bytes);
    this.#run(turn, (isolate) => isolate.attach(memory));
    return memory;
  }

  forfeit(turn: number, kind: FaultKind, message: string): void {
    this.#end({ ...this.#site, turn, kind, message });
  }

  tell(line: string): void {
    this.#writeLog(`${line}\n`);
  }

  explainFault(circumstances: string): void {
    if (this.fault) this.fault = { ...this.fault, message: `${this.fault.message} ${circumstances}` };
  }

  dispose(): void {
    this.#isolate?.dispose();
  }

  get #isAtGivenFault(): boolean {
    return this.#given?.call === this.#site.call;
  }

  #run(turn: number, action: (isolate: BotIsolate) => Primitive): Primitive {
    if (this.fault) return undefined;
    const site = this.#site;
    site.call += 1;
    site.turn = turn;
    if (this.#isAtGivenFault && !this.#given?.sample) {
      this.#end({ ...this.#given!, turn });
      return undefined;
    }

    const isolate = (this.#isolate ??= this.#createIsolate());
    if (this.#job.careful) send(MAIN_THREAD_FD, { type: "enter", site });
    this.#register.enter(this.#job, site, this.#cpuLeftMs, this.#heapBytes);
    stopwatch.start();
    const reply = this.#attempt(isolate, action);
    const usedMs = stopwatch.stop();
    this.#register.leave();
    if (this.#job.careful) send(MAIN_THREAD_FD, { type: "leave" });

    if (this.#isAtGivenFault) this.#end(this.#given!);
    if (!this.fault) this.#charge(isolate, usedMs);
    return this.fault ? undefined : reply;
  }

  #createIsolate(): BotIsolate {
    return new BotIsolate(this.#job, this.#site.seat, {
      writeLog: (text) => this.#writeLog(text),
      reportFault: (kind, message, stack, culprit) => this.#reportFault(kind, message, { stack, culprit }),
    });
  }

  /** The guest catches what a bot throws, so only what gets past it arrives here. */
  #attempt(isolate: BotIsolate, action: (isolate: BotIsolate) => Primitive): Primitive {
    let kind: FaultKind = "compile";
    try {
      if (this.#site.call === 0) isolate.provide();
      // From here on it is a promise that was rejected and not handled.
      kind = "crash";
      return action(isolate);
    } catch (error) {
      const stack = error instanceof Error ? `${error.message}\n${error.stack}` : "";
      this.#reportFault(isolate.isDisposed ? "memory" : kind, String(error), { stack });
      return undefined;
    }
  }

  #charge(isolate: BotIsolate, usedMs: number): void {
    const limitBytes = this.#job.memoryLimitBytes;
    if (isolate.isDisposed) return this.#end(outOfMemory(this.#site, limitBytes));
    this.#cpuLeftMs -= usedMs;
    this.#cpuSinceMeasureMs += usedMs;
    if (this.#cpuLeftMs < 0) return this.#end(outOfTime(this.#site, isolate.heapBytes(), limitBytes));
    if (this.#site.turn > 0 && this.#cpuSinceMeasureMs < MEASURE_HEAP_EVERY_MS) return;
    this.#cpuSinceMeasureMs = 0;
    this.#heapBytes = isolate.heapBytes();
  }

  #reportFault(kind: FaultKind, text: string, place: Pick<SeatFault, "stack" | "culprit">): void {
    if (this.#isAtGivenFault) return this.#end({ ...this.#given!, ...place });
    if (kind === "memory") return this.#end({ ...outOfMemory(this.#site, this.#job.memoryLimitBytes), ...place });
    const sentence = text.slice(0, MAX_MESSAGE_LENGTH).replace(/(?<![.!?])$/, ".");
    this.#end({ ...this.#site, kind, message: kind === "crash" ? `Your code threw ${sentence}` : sentence, ...place });
  }

  /** Only the first fault counts. Disposing also stops the bot if it is running. */
  #end(fault: SeatFault): void {
    if (this.fault) return;
    this.fault = fault;
    if (isLimitFault(fault) && !this.#isAtGivenFault) send(MAIN_THREAD_FD, { type: "limit", fault });
    this.dispose();
  }

  /** Sent at once, so that what a bot wrote before it took the process down is not lost. */
  #writeLog(text: string): boolean {
    if (this.fault || this.#logRoomBytes === 0) return false;
    const { read, written } = new TextEncoder().encodeInto(text, new Uint8Array(this.#logRoomBytes));
    this.#logRoomBytes = read < text.length || written === 0 ? 0 : this.#logRoomBytes - written;
    send(MAIN_THREAD_FD, { type: "log", seat: this.#site.seat, text: text.slice(0, read) });
    return this.#logRoomBytes > 0;
  }
}
