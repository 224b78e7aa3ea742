// A thread of the child process. The main thread can judge a call only once it returns; this judges the ones that do
// not. It goes by CPU time, so a busy machine costs a bot nothing.
import { parentPort, workerData } from "node:worker_threads";
import { MEGABYTE } from "@clanmelee/engine/units";
import { outOfMemory, outOfTime } from "../limit-faults.ts";
import { WATCHDOG_FD, type Holding, type SeatFault } from "../protocol.ts";
import { CallRegister, type RunningCall } from "./call-register.ts";
import { send } from "./channel.ts";
import { otherThreadsCpuMs } from "./cpu-time.ts";

export interface WatchdogData {
  register: SharedArrayBuffer;
  parentPid: number;
}

interface Sample {
  cpuMs: number;
  residentBytes: number;
}

const POLL_MS = 20;
/** A call that is only just over its budget may still return, which spares a replay. */
const GRACE_MS = 10;
const REPORT_EVERY = { cpuMs: 200, residentBytes: 16 * MEGABYTE };

const { register: memory, parentPid } = workerData as WatchdogData;
const register = new CallRegister(memory);
/** The call that is running, and the CPU time when it was first seen. */
let watched: { ticket: number; cpuMs: number } | undefined;
let reported: Sample = { cpuMs: 0, residentBytes: 0 };

const die = (): void => void process.kill(process.pid, "SIGKILL");

function judge(running: RunningCall, used: Sample): SeatFault | undefined {
  const { seat, call, turn, cpuLeftMs, heapBytes, memoryLimitBytes } = running;
  // The isolate's own limit acts first. This is for allocations that ignore it, and leaves room for uncollected garbage.
  if (used.residentBytes > 2 * memoryLimitBytes + 64 * MEGABYTE)
    return outOfMemory({ seat, call, turn }, memoryLimitBytes);
  if (used.cpuMs <= cpuLeftMs + GRACE_MS) return undefined;
  return outOfTime({ seat, call, turn }, heapBytes + used.residentBytes, memoryLimitBytes);
}

function holdingOf({ seat, call, turn, ...atStart }: RunningCall, residentBytes: number): Holding {
  return { site: { seat, call, turn }, bytes: atStart.heapBytes + residentBytes - atStart.residentBytes };
}

function poll(): void {
  if (process.ppid !== parentPid) die();

  // The sample counts for a call only if that call was running both before and after it was taken.
  const running = register.read();
  const now: Sample = { cpuMs: otherThreadsCpuMs(), residentBytes: process.memoryUsage.rss() };
  if (!running || running.ticket !== register.read()?.ticket) {
    watched = undefined;
  } else if (watched?.ticket !== running.ticket) {
    watched = { cpuMs: now.cpuMs, ticket: running.ticket };
  } else {
    const used = { cpuMs: now.cpuMs - watched.cpuMs, residentBytes: now.residentBytes - running.residentBytes };
    const fault = judge(running, used);
    if (fault) {
      const suspect = { call: running.call, milliseconds: used.cpuMs };
      send(WATCHDOG_FD, { type: "stopped", job: running.job, fault: { ...fault, suspect } });
      die();
    }
  }

  if (
    now.cpuMs - reported.cpuMs > REPORT_EVERY.cpuMs ||
    Math.abs(now.residentBytes - reported.residentBytes) > REPORT_EVERY.residentBytes
  ) {
    reported = now;
    const { residentBytes } = now;
    send(WATCHDOG_FD, { type: "alive", residentBytes, running: running && holdingOf(running, residentBytes) });
  }
}

// The main thread may never get to hear that this one failed, and must not run unwatched.
process.on("uncaughtException", die);
setInterval(poll, POLL_MS);
parentPort!.postMessage("watching");
