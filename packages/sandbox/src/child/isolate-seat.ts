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
import type { CallRegister } from "./call-register.ts";
import { send } from "./channel.ts";
import { CpuAccount } from "./cpu-account.ts";
import { CpuStopwatch } from "./cpu-time.ts";
import type { EarlyEnd } from "./early-end.ts";

const MAX_MESSAGE_LENGTH = 1000;
/** Reading the heap's size costs more than a short call does, so in play it is read only after this much CPU time. */
const MEASURE_HEAP_EVERY_MS = 5;
/** The parent hears of a bot's memory in steps of this size. */
const HOLDING_STEP_BYTES = 8 * MEGABYTE;

const stopwatch = new CpuStopwatch();

/** A seat filled by a bot in an isolate. It keeps the bot's CPU account, its log and its fault. */
export class IsolateSeat implements Seat {
  fault: SeatFault | undefined;
  readonly #job: Job;
  readonly #register: CallRegister;
  readonly #earlyEnd: EarlyEnd;
  readonly #given: SeatFault | undefined;
  readonly #site: CallSite;
  readonly #cpuSlack: number;
  readonly #cpu = new CpuAccount();
  #isolate: BotIsolate | undefined;
  #isOverdraftReported = false;
  #culprit: number | undefined;
  #cpuBeforePlay = 0;
  #cpuSinceMeasureMs = 0;
  #heapBytes = 0;
  #mostHeapBytes = 0;
  #logRoomBytes = LOG_LIMIT_BYTES;

  constructor(job: Job, seat: number, register: CallRegister, earlyEnd: EarlyEnd) {
    this.#job = job;
    this.#register = register;
    this.#earlyEnd = earlyEnd;
    this.#given = job.given.find((fault) => fault.seat === seat);
    // A bot must not run out of time again just before the fault that it is given.
    this.#cpuSlack = job.cpuSlack * (this.#given ? 2 : 1);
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
      isolate.invoke(method, args, this.#isSampled ? { timeout: this.#given!.sampleMs! } : undefined),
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

  tell(line: string): void {
    this.#writeLog(`${line}\n`);
  }

  explainFault(circumstances: string): void {
    // A given fault may have them from its sample.
    if (!this.fault || this.fault.message.includes(circumstances)) return;
    this.fault = { ...this.fault, message: `${this.fault.message} ${circumstances}` };
  }

  dispose(): void {
    this.#isolate?.dispose();
    this.#hold(0);
  }

  get #isAtGivenFault(): boolean {
    return this.#given?.call === this.#site.call;
  }

  /** A call may return before its sample is due, so the calls after the suspect one are tried too. */
  get #isSampled(): boolean {
    const given = this.#given;
    return given?.sampleMs !== undefined && this.#site.call >= (given.suspect ?? given).call;
  }

  #run(turn: number, action: (isolate: BotIsolate) => Primitive): Primitive {
    if (this.fault) return undefined;
    this.#earlyEnd.throwIfDue();
    const site = this.#site;
    site.call += 1;
    site.turn = turn;
    if (this.#isAtGivenFault && !this.#isSampled) {
      this.#end({ ...this.#given!, turn });
      return undefined;
    }

    const isolate = (this.#isolate ??= this.#createIsolate());
    if (this.#job.careful) send(MAIN_THREAD_FD, { type: "enter", site });
    this.#register.enter(this.#job, site, this.#cpu.allowance, this.#heapBytes);
    stopwatch.start();
    const reply = this.#attempt(isolate, action);
    if (this.#given?.sampleMs !== undefined && !this.fault) this.#noteCulprit(isolate, this.#given);
    const usedMs = stopwatch.stop();
    this.#register.leave();
    if (this.#job.careful) send(MAIN_THREAD_FD, { type: "leave" });

    if (this.#isAtGivenFault) this.#end({ ...this.#given!, culprit: this.#culprit });
    if (!this.fault) this.#charge(isolate, usedMs);
    return this.fault ? undefined : reply;
  }

  /**
   * A call that is too short to be stopped gives no stack, but the driver may know which function it has run. The last
   * call may use up the isolate's memory, so the turn before it is asked about too.
   */
  #noteCulprit(isolate: BotIsolate, { call }: SeatFault): void {
    if (!this.#isAtGivenFault && !(this.#site.call === call - 1 && this.#site.turn > 0)) return;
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
    if (isolate.isDisposed) return this.#end(outOfMemory(this.#site, this.#job.memoryLimitBytes));
    this.#cpu.charge(this.#site.call, usedMs);
    if (this.#site.turn === 0) this.#cpuBeforePlay = this.#cpu.mostUsed;
    this.#cpuSinceMeasureMs += usedMs;
    if (this.#site.turn === 0 || this.#cpuSinceMeasureMs >= MEASURE_HEAP_EVERY_MS) {
      this.#cpuSinceMeasureMs = 0;
      this.#hold(isolate.heapBytes());
    }
    if (this.#cpu.isOverdrawn) this.#overdraw(isolate);
  }

  /**
   * Where the job would end with this bot, it plays on for a while instead. The round then stays the one that its seed
   * gives, and other bots that are about as slow are found in the same attempt, whichever of them came first.
   */
  #overdraw(isolate: BotIsolate): void {
    const { endsAtLimit, memoryLimitBytes } = this.#job;
    const fault = { ...outOfTime(this.#site, isolate.heapBytes(), memoryLimitBytes), suspect: this.#cpu.slowest };
    if (!endsAtLimit) return this.#end(fault);
    if (!this.#isOverdraftReported) send(MAIN_THREAD_FD, { type: "overdrawn", fault });
    this.#isOverdraftReported = true;
    if (this.#cpu.isOverdraftSpent) this.#end(fault);
  }

  #hold(bytes: number): void {
    const isNews = Math.floor(bytes / HOLDING_STEP_BYTES) !== Math.floor(this.#heapBytes / HOLDING_STEP_BYTES);
    const holding = { site: this.#site, bytes };
    if (isNews) send(MAIN_THREAD_FD, { type: "holds", residentBytes: process.memoryUsage.rss(), holding });
    this.#heapBytes = bytes;
    this.#mostHeapBytes = Math.max(this.#mostHeapBytes, bytes);
  }

  #reportFault(kind: FaultKind, text: string, place: Pick<SeatFault, "stack" | "culprit">): void {
    if (this.#isSampled) return this.#end({ ...this.#given!, ...place, culprit: place.culprit ?? this.#culprit });
    if (kind === "memory") return this.#end({ ...outOfMemory(this.#site, this.#job.memoryLimitBytes), ...place });
    const sentence = text.slice(0, MAX_MESSAGE_LENGTH).replace(/(?<![.!?])$/, ".");
    this.#end({ ...this.#site, kind, message: kind === "crash" ? `Your code threw ${sentence}` : sentence, ...place });
  }

  /** Only the first fault counts. Disposing also stops the bot if it is running. */
  #end(fault: SeatFault): void {
    if (this.fault) return;
    this.fault = fault;
    if (this.#given?.sampleMs !== undefined) this.#earlyEnd.countSample();
    else if (isLimitFault(fault) && !this.#isAtGivenFault) {
      send(MAIN_THREAD_FD, { type: "limit", fault });
      if (this.#job.endsAtLimit) this.#earlyEnd.request();
    }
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
