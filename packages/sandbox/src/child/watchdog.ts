// A thread of the child process. The main thread can check a call's limits only once it returns, so this thread checks
// the calls that do not. It measures CPU time, so a busy machine costs a bot nothing.
import { parentPort, workerData } from "node:worker_threads";
import { MEGABYTE } from "@clanmelee/engine/units";
import { outOfMemory, outOfTime } from "../limit-faults.ts";
import { WATCHDOG_FD, type MemoryUse, type SeatFault } from "../protocol.ts";
import { CurrentCall, type RunningCall } from "./current-call.ts";
import { send } from "./channel.ts";
import { otherThreadsCpuMs } from "./cpu-time.ts";

export interface WatchdogData {
  currentCall: SharedArrayBuffer;
  parentPid: number;
}

interface Sample {
  cpuMs: number;
  residentBytes: number;
}

const POLL_MS = 20;
/** A call that is only just over its budget may still return, which saves a replay. */
const GRACE_MS = 10;
const REPORT_EVERY = { cpuMs: 200, residentBytes: 16 * MEGABYTE };

const { currentCall: memory, parentPid } = workerData as WatchdogData;
const currentCall = new CurrentCall(memory);
/** The call that is running, and the CPU time when it was first seen. */
let watched: { sequence: number; cpuMs: number } | undefined;
let reported: Sample = { cpuMs: 0, residentBytes: 0 };

const killProcess = (): void => void process.kill(process.pid, "SIGKILL");

function findLimitFault(running: RunningCall, used: Sample): SeatFault | undefined {
  const { seat, call, turn, cpuLeftMs, heapBytes, memoryLimitBytes } = running;
  // The isolate's own limit acts first. This is for allocations that ignore it, and leaves room for uncollected garbage.
  if (used.residentBytes > 2 * memoryLimitBytes + 64 * MEGABYTE)
    return outOfMemory({ seat, call, turn }, memoryLimitBytes);
  if (used.cpuMs <= cpuLeftMs + GRACE_MS) return undefined;
  return outOfTime({ seat, call, turn }, heapBytes + used.residentBytes, memoryLimitBytes);
}

function memoryUseOf({ seat, call, turn, ...atStart }: RunningCall, residentBytes: number): MemoryUse {
  return { site: { seat, call, turn }, bytes: atStart.heapBytes + residentBytes - atStart.residentBytes };
}

function poll(): void {
  if (process.ppid !== parentPid) killProcess();

  // The sample counts for a call only if that call was running both before and after it was taken.
  const running = currentCall.read();
  const now: Sample = { cpuMs: otherThreadsCpuMs(), residentBytes: process.memoryUsage.rss() };
  if (!running || running.sequence !== currentCall.read()?.sequence) {
    watched = undefined;
  } else if (watched?.sequence !== running.sequence) {
    watched = { cpuMs: now.cpuMs, sequence: running.sequence };
  } else {
    const used = { cpuMs: now.cpuMs - watched.cpuMs, residentBytes: now.residentBytes - running.residentBytes };
    const fault = findLimitFault(running, used);
    if (fault) {
      const suspect = { call: running.call, milliseconds: used.cpuMs };
      send(WATCHDOG_FD, { type: "stopped", job: running.job, fault: { ...fault, suspect } });
      killProcess();
    }
  }

  if (
    now.cpuMs - reported.cpuMs > REPORT_EVERY.cpuMs ||
    Math.abs(now.residentBytes - reported.residentBytes) > REPORT_EVERY.residentBytes
  ) {
    reported = now;
    const { residentBytes } = now;
    send(WATCHDOG_FD, { type: "alive", residentBytes, running: running && memoryUseOf(running, residentBytes) });
  }
}

// The main thread may never learn that this one failed, and must not run without a watchdog.
process.on("uncaughtException", killProcess);
setInterval(poll, POLL_MS);
parentPort!.postMessage("watching");
