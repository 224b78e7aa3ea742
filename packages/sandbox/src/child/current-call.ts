import { performance } from "node:perf_hooks";
import type { CallSite, Job } from "../protocol.ts";

export interface RunningCall extends CallSite {
  /** This number differs from call to call. */
  sequence: number;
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

/** Shared memory through which the main thread tells the watchdog which call it is in, without a system call. */
export class CurrentCall {
  readonly memory: SharedArrayBuffer;
  /** The sequence number is odd during a call, as in a seqlock. */
  readonly #sequence: Int32Array;
  readonly #fields: Float64Array;
  #residentReadAt = -Infinity;

  constructor(memory: SharedArrayBuffer = new SharedArrayBuffer(8 * (FIELDS + 1))) {
    this.memory = memory;
    this.#sequence = new Int32Array(memory, 0, 1);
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
    Atomics.add(this.#sequence, 0, 1);
  }

  leave(): void {
    Atomics.add(this.#sequence, 0, 1);
  }

  /** Returns undefined between calls, or if the call changed while it was being read. */
  read(): RunningCall | undefined {
    const sequence = Atomics.load(this.#sequence, 0);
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
    if (sequence % 2 === 0 || sequence !== Atomics.load(this.#sequence, 0)) return undefined;
    return { sequence, job, seat, call, turn, cpuLeftMs, heapBytes, memoryLimitBytes, residentBytes };
  }
}
