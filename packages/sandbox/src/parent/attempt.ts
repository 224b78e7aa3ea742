import type { CallSite, ChildMessage, Job, SeatFault } from "../protocol.ts";
import type { Child, Death } from "./child-process.ts";

export interface Watch {
  signal?: AbortSignal | undefined;
  /** Told whenever the process has grown or shrunk noticeably, and which bot was running then. */
  onMemory?: (residentBytes: number, seat: number | undefined) => void;
}

/** What the parent learnt from giving a job to a child once. */
export interface Attempt {
  ending: Extract<ChildMessage, { type: "done" | "failed" }> | ({ type: "died" } & Death);
  logs: Map<number, string>;
  limitFaults: SeatFault[];
  stoppedByWatchdog: boolean;
  /** The call that a careful job was in when it ended. */
  running: CallSite | undefined;
}

/** A process that uses no CPU for this long is stuck. That is never a bot's fault: nothing lets a bot wait. */
const STALL_MS = 120_000;

export async function attempt(child: Child, job: Job, { signal, onMemory }: Watch): Promise<Attempt> {
  const seen: Omit<Attempt, "ending"> = {
    logs: new Map(),
    limitFaults: [],
    stoppedByWatchdog: false,
    running: undefined,
  };
  const ending = Promise.withResolvers<Attempt["ending"]>();
  const kill = (): void => void child.kill();
  const stall = setTimeout(kill, STALL_MS);
  signal?.addEventListener("abort", kill);

  child.onDeath = (death) => ending.resolve({ type: "died", ...death });
  child.onMessage = (message) => {
    stall.refresh();
    switch (message.type) {
      case "enter":
        return void (seen.running = message.site);
      case "leave":
        return void (seen.running = undefined);
      case "log":
        return void seen.logs.set(message.seat, (seen.logs.get(message.seat) ?? "") + message.text);
      case "stopped":
        // On a busy machine the watchdog's word can come after its job has ended.
        if (message.job !== job.id) return;
        seen.stoppedByWatchdog = true;
        return void seen.limitFaults.push(message.fault);
      case "limit":
        return void seen.limitFaults.push(message.fault);
      case "alive":
        return onMemory?.(message.residentBytes, message.seat);
      default:
        return ending.resolve(message);
    }
  };
  child.send(job);

  const outcome = await ending.promise;
  child.onMessage = child.onDeath = undefined;
  clearTimeout(stall);
  signal?.removeEventListener("abort", kill);
  return { ...seen, ending: outcome };
}
