import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Worker } from "node:worker_threads";
import type { Seat } from "@clanmelee/engine";
import { MAIN_THREAD_FD, type ChildMessage, type Job } from "../protocol.ts";
import { CurrentCall } from "./current-call.ts";
import { send } from "./channel.ts";
import { EarlyEnd, ENDED_EARLY } from "./early-end.ts";
import { IsolateSeat } from "./isolate-seat.ts";
import { parentPid } from "./launch.ts";
import type { WatchdogData } from "./watchdog.ts";

/** It must make the same calls whenever it gets the same task and the same replies, because jobs are replayed. */
export type TaskHandler = (task: unknown, seats: Seat[]) => unknown;

function perform(job: Job, handle: TaskHandler, currentCall: CurrentCall): ChildMessage {
  const earlyEnd = new EarlyEnd(job);
  const seats = job.bots.map((_, seat) => new IsolateSeat(job, seat, currentCall, earlyEnd));
  let value: unknown;
  try {
    value = handle(job.task, seats);
  } catch (error) {
    const reason = error instanceof Error ? (error.stack ?? error.message) : String(error);
    if (error !== ENDED_EARLY) return { type: "failed", reason };
  } finally {
    for (const seat of seats) seat.dispose();
  }
  return {
    type: "done",
    value,
    faults: seats.flatMap((seat) => seat.fault ?? []),
    use: seats.map((seat) => seat.use),
    residentBytes: process.memoryUsage.rss(),
    peakBytes: process.resourceUsage().maxRSS * 1024,
  };
}

/** The child process's main loop. It ends when the parent closes standard input. */
export async function serveJobs(handle: TaskHandler): Promise<void> {
  process.env["TZ"] = "UTC";
  const currentCall = new CurrentCall();
  const workerData: WatchdogData = { currentCall: currentCall.memory, parentPid };
  // The worker gets its own streams, or Node would open this process's standard output and make it non-blocking.
  const watchdog = new Worker(join(import.meta.dirname, "watchdog.cjs"), { workerData, stdout: true, stderr: true });
  await once(watchdog, "message");

  for await (const line of createInterface({ input: process.stdin })) {
    send(MAIN_THREAD_FD, perform(JSON.parse(line) as Job, handle, currentCall));
  }
  process.exit(0);
}
