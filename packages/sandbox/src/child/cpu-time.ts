// The global of this name is an accessor, which is slow.
import { performance } from "node:perf_hooks";

const milliseconds = ({ user, system }: NodeJS.CpuUsage): number => (user + system) / 1000;

const threadCpuMs = (): number => milliseconds(process.threadCpuUsage());

/** The child runs V8 single-threaded, so from the watchdog this is the main thread's time. */
export const otherThreadsCpuMs = (): number => milliseconds(process.cpuUsage()) - threadCpuMs();

/** The system does not switch away from a thread and back within this, so such a call's wall time is its CPU time. */
const UNINTERRUPTED_MS = 0.05;
const READING_LASTS_MS = 0.5;

/** Times calls on this thread. Most take a few microseconds, about as long as reading the CPU clock twice would. */
export class CpuStopwatch {
  #readCpuMs = 0;
  #readAt = -Infinity;
  #startedAt = 0;

  start(): void {
    this.#startedAt = performance.now();
    if (this.#startedAt - this.#readAt < READING_LASTS_MS) return;
    this.#readCpuMs = threadCpuMs();
    this.#readAt = this.#startedAt;
  }

  /** The CPU clock moves in ticks, so a single figure is rough and may be below 0. Their sum is right. */
  stop(): number {
    const wallMs = performance.now() - this.#startedAt;
    if (wallMs < UNINTERRUPTED_MS) return wallMs;
    return threadCpuMs() - this.#readCpuMs - (this.#startedAt - this.#readAt);
  }
}
