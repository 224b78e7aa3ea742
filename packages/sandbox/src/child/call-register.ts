import { performance } from "node:perf_hooks";
import type { CallSite, Job } from "../protocol.ts";

export interface RunningCall extends CallSite {
  /** Differs from call to call. */
  ticket: number;
  job: number;
  cpuLeftMs: number;
  heapBytes: number;
  memoryLimitBytes: number;
  /** The process's size shortly before the call. */
  residentBytes: number;
}

const FIELDS = 8;
/** Reading the process's size takes longer than most calls. */
const RESIDENT_READING_LASTS_MS = 5;

/** Shared memory in which the main thread shows the watchdog the call that it is in, without a system call. */
export class CallRegister {
  readonly memory: SharedArrayBuffer;
  /** Odd during a call. */
  readonly #ticket: Int32Array;
  readonly #fields: Float64Array;
  #residentReadAt = -Infinity;

  constructor(memory: SharedArrayBuffer = new SharedArrayBuffer(8 * (FIELDS + 1))) {
    this.memory = memory;
    this.#ticket = new Int32Array(memory, 0, 1);
    this.#fields = new Float64Array(memory, 8, FIELDS);
  }

  enter(job: Job, site: CallSite, cpuLeftMs: number, heapBytes: number): void {
    const fields = this.#fields;
    fields[0] = site.seat;
    fields[1] = site.call;
    fields[2] = site.turn;
    fields[3] = cpuLeftMs;
    fields[4] = heapBytes;
    fields[5] = job.memoryLimitBytes;
    fields[6] = job.id;
    if (performance.now() - this.#residentReadAt > RESIDENT_READING_LASTS_MS) {
      fields[7] = process.memoryUsage.rss();
      this.#residentReadAt = performance.now();
    }
    Atomics.add(this.#ticket, 0, 1);
  }

  leave(): void {
    Atomics.add(this.#ticket, 0, 1);
  }

  /** Nothing between calls, or if the call changed while it was being read. */
  read(): RunningCall | undefined {
    const ticket = Atomics.load(this.#ticket, 0);
    const [
      seat = 0,
      call = 0,
      turn = 0,
      cpuLeftMs = 0,
      heapBytes = 0,
      memoryLimitBytes = 0,
      job = 0,
      residentBytes = 0,
    ] = this.#fields;
    if (ticket % 2 === 0 || ticket !== Atomics.load(this.#ticket, 0)) return undefined;
    return { ticket, job, seat, call, turn, cpuLeftMs, heapBytes, memoryLimitBytes, residentBytes };
  }
}
