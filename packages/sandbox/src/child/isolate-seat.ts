import { isLimitFault, type FaultKind, type Primitive, type Seat } from "@clanmelee/engine";
import { MEGABYTE } from "@clanmelee/engine/units";
import { outOfMemory, outOfTime } from "../limit-faults.ts";
import {
  LOG_LIMIT_BYTES,
  MAIN_THREAD_FD,
  type CallSite,
  type Job,
  type LimitUse,
  type SeatFault,
} from "../protocol.ts";
import { BotIsolate } from "./bot-isolate.ts";
import type { CurrentCall } from "./current-call.ts";
import { send } from "./channel.ts";
import { CpuBudget } from "./cpu-budget.ts";
import { CpuStopwatch } from "./cpu-time.ts";
import type { EarlyEnd } from "./early-end.ts";

const MAX_MESSAGE_LENGTH = 1000;
/** Reading the heap's size costs more than a short call does, so in play it is read only after this much CPU time. */
const MEASURE_HEAP_EVERY_MS = 5;
/** The parent is told of a bot's memory in steps of this size. */
const MEMORY_STEP_BYTES = 8 * MEGABYTE;

const stopwatch = new CpuStopwatch();

/** A seat whose bot runs in an isolate. It keeps the bot's CPU budget, its log and its fault. */
export class IsolateSeat implements Seat {
  fault: SeatFault | undefined;
  readonly #job: Job;
  readonly #currentCall: CurrentCall;
  readonly #earlyEnd: EarlyEnd;
  readonly #knownFault: SeatFault | undefined;
  readonly #site: CallSite;
  readonly #cpuSlack: number;
  readonly #cpu = new CpuBudget();
  #isolate: BotIsolate | undefined;
  #isOverrunReported = false;
  #culprit: number | undefined;
  #cpuBeforePlay = 0;
  #cpuSinceMeasureMs = 0;
  #heapBytes = 0;
  #mostHeapBytes = 0;
  #logRoomBytes = LOG_LIMIT_BYTES;

  constructor(job: Job, seat: number, currentCall: CurrentCall, earlyEnd: EarlyEnd) {
    this.#job = job;
    this.#currentCall = currentCall;
    this.#earlyEnd = earlyEnd;
    this.#knownFault = job.knownFaults.find((fault) => fault.seat === seat);
    // A bot must not run out of time again just before it reaches its known fault.
    this.#cpuSlack = job.cpuSlack * (this.#knownFault ? 2 : 1);
    this.#site = { seat, call: -1, turn: 0 };
  }

  get stoppedAtCause(): boolean {
    const { fault } = this;
    if (!isLimitFault(fault)) return fault !== undefined;
    // Where time or memory ran out depends on the machine, so only a sample shows it, whose value is not used.
    return this.#isSampled && this.#site.call === fault!.call && fault!.stack !== undefined;
  }

  get use(): LimitUse {
    return {
      cpu: this.#cpu.mostUsed,
      cpuBeforePlay: this.#cpuBeforePlay,
      memory: this.#mostHeapBytes / this.#job.memoryLimitBytes,
    };
  }

  setCpuBudget(milliseconds: number): void {
    this.#cpu.open(milliseconds * this.#cpuSlack);
  }

  extendCpuBudget(milliseconds: number): void {
    this.#cpu.extend(milliseconds * this.#cpuSlack);
  }

  call(turn: number, method: string, ...args: Primitive[]): Primitive {
    return this.#run(turn, (isolate) =>
      isolate.invoke(method, args, this.#isSampled ? { timeout: this.#knownFault!.sampleMs! } : undefined),
    );
  }

  share(turn: number, bytes: number): SharedArrayBuffer {
    const memory = new SharedArrayBuffer(bytes);
    this.#run(turn, (isolate) => isolate.attach(memory));
    return memory;
  }

  forfeit(turn: number, kind: FaultKind, message: string): void {
    this.#end({ ...this.#site, turn, kind, message });
  }

  log(line: string): void {
    this.#writeLog(`${line}\n`);
  }

  explainFault(circumstances: string): void {
    // A known fault may already have them from its sample.
    if (!this.fault || this.fault.message.includes(circumstances)) return;
    this.fault = { ...this.fault, message: `${this.fault.message} ${circumstances}` };
  }

  dispose(): void {
    this.#isolate?.dispose();
    this.#reportHeap(0);
  }

  get #isAtKnownFault(): boolean {
    return this.#knownFault?.call === this.#site.call;
  }

  /** A call may return before its sample is due, so the calls after the suspect one are tried too. */
  get #isSampled(): boolean {
    const knownFault = this.#knownFault;
    return knownFault?.sampleMs !== undefined && this.#site.call >= (knownFault.suspect ?? knownFault).call;
  }

  #run(turn: number, action: (isolate: BotIsolate) => Primitive): Primitive {
    if (this.fault) return undefined;
    this.#earlyEnd.throwIfDue();
    const site = this.#site;
    site.call += 1;
    site.turn = turn;
    if (this.#isAtKnownFault && !this.#isSampled) {
      this.#end({ ...this.#knownFault!, turn });
      return undefined;
    }

    const isolate = (this.#isolate ??= this.#createIsolate());
    if (this.#job.announcesCalls) send(MAIN_THREAD_FD, { type: "enter", site });
    this.#currentCall.enter(this.#job, site, this.#cpu.allowance, this.#heapBytes);
    stopwatch.start();
    const reply = this.#attempt(isolate, action);
    if (this.#knownFault?.sampleMs !== undefined && !this.fault) this.#noteCulprit(isolate, this.#knownFault);
    const usedMs = stopwatch.stop();
    this.#currentCall.leave();
    if (this.#job.announcesCalls) send(MAIN_THREAD_FD, { type: "leave" });

    if (this.#isAtKnownFault) this.#end({ ...this.#knownFault!, culprit: this.#culprit });
    if (!this.fault) this.#charge(isolate, usedMs);
    return this.fault ? undefined : reply;
  }

  /**
   * A call that is too short to be stopped gives no stack, but the driver may know which function it has run. The last
   * call may use up the isolate's memory, so the turn before it is asked about too.
   */
  #noteCulprit(isolate: BotIsolate, { call }: SeatFault): void {
    if (!this.#isAtKnownFault && !(this.#site.call === call - 1 && this.#site.turn > 0)) return;
    const offset = this.#attempt(isolate, () => isolate.invoke("culprit", []));
    this.#culprit = typeof offset === "number" ? offset : undefined;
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
      // From here on, an error can only be an unhandled promise rejection.
      kind = "crash";
      return action(isolate);
    } catch (error) {
      const stack = error instanceof Error ? `${error.message}\n${error.stack}` : "";
      this.#reportFault(isolate.isDisposed ? "memory" : kind, String(error), { stack });
      return undefined;
    }
  }

  #charge(isolate: BotIsolate, usedMs: number): void {
    if (isolate.isDisposed) return this.#end(outOfMemory(this.#site, this.#job.memoryLimitBytes));
    this.#cpu.charge(this.#site.call, usedMs);
    if (this.#site.turn === 0) this.#cpuBeforePlay = this.#cpu.mostUsed;
    this.#cpuSinceMeasureMs += usedMs;
    if (this.#site.turn === 0 || this.#cpuSinceMeasureMs >= MEASURE_HEAP_EVERY_MS) {
      this.#cpuSinceMeasureMs = 0;
      this.#reportHeap(isolate.heapBytes());
    }
    if (this.#cpu.isExceeded) this.#handleOverrun(isolate);
  }

  /**
   * If the job would end with this bot, it plays on for a while instead. The round then stays the one that its seed
   * gives, and other bots that are about as slow are found in the same attempt, whichever of them came first.
   */
  #handleOverrun(isolate: BotIsolate): void {
    const { endsAtLimit, memoryLimitBytes } = this.#job;
    const fault = { ...outOfTime(this.#site, isolate.heapBytes(), memoryLimitBytes), suspect: this.#cpu.slowest };
    if (!endsAtLimit) return this.#end(fault);
    if (!this.#isOverrunReported) send(MAIN_THREAD_FD, { type: "overrun", fault });
    this.#isOverrunReported = true;
    if (this.#cpu.isFarExceeded) this.#end(fault);
  }

  #reportHeap(bytes: number): void {
    const hasChanged = Math.floor(bytes / MEMORY_STEP_BYTES) !== Math.floor(this.#heapBytes / MEMORY_STEP_BYTES);
    const memoryUse = { site: this.#site, bytes };
    if (hasChanged) send(MAIN_THREAD_FD, { type: "heap", residentBytes: process.memoryUsage.rss(), memoryUse });
    this.#heapBytes = bytes;
    this.#mostHeapBytes = Math.max(this.#mostHeapBytes, bytes);
  }

  #reportFault(kind: FaultKind, text: string, place: Pick<SeatFault, "stack" | "culprit">): void {
    if (this.#isSampled) return this.#end({ ...this.#knownFault!, ...place, culprit: place.culprit ?? this.#culprit });
    if (kind === "memory") return this.#end({ ...outOfMemory(this.#site, this.#job.memoryLimitBytes), ...place });
    const sentence = text.slice(0, MAX_MESSAGE_LENGTH).replace(/(?<![.!?])$/, ".");
    this.#end({ ...this.#site, kind, message: kind === "crash" ? `Your code threw ${sentence}` : sentence, ...place });
  }

  /** Only the first fault counts. Disposing also stops the bot if it is running. */
  #end(fault: SeatFault): void {
    if (this.fault) return;
    this.fault = fault;
    if (this.#knownFault?.sampleMs !== undefined) this.#earlyEnd.countSample();
    else if (isLimitFault(fault) && !this.#isAtKnownFault) {
      send(MAIN_THREAD_FD, { type: "limit", fault });
      if (this.#job.endsAtLimit) this.#earlyEnd.request();
    }
    this.dispose();
  }

  /** Output is sent at once, so that it is not lost if the bot crashes the process. */
  #writeLog(text: string): boolean {
    if (this.fault || this.#logRoomBytes === 0) return false;
    const { read, written } = new TextEncoder().encodeInto(text, new Uint8Array(this.#logRoomBytes));
    this.#logRoomBytes = read < text.length || written === 0 ? 0 : this.#logRoomBytes - written;
    send(MAIN_THREAD_FD, { type: "log", seat: this.#site.seat, text: text.slice(0, read) });
    return this.#logRoomBytes > 0;
  }
}
