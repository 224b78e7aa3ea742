import { MEGABYTE } from "@clanmelee/engine/units";
import type { CallSite, ChildMessage, MemoryUse, Job, SeatFault } from "../protocol.ts";
import type { Child, ProcessExit } from "./child-process.ts";

export interface AttemptOptions {
  signal?: AbortSignal | undefined;
  /** The process is killed when it grows larger than this. */
  capacityBytes: number;
  /** This is called whenever the process has grown or shrunk noticeably. */
  onMemory?: (residentBytes: number) => void;
}

/** What the parent learnt from giving a job to a child once. */
export interface Attempt {
  ending: Extract<ChildMessage, { type: "done" | "failed" }> | ({ type: "exited" } & ProcessExit);
  logs: Map<number, string>;
  /** The faults of the bots that were stopped at a limit. */
  limitFaults: SeatFault[];
  /** The faults of the bots that played on beyond their CPU budgets. */
  overruns: SeatFault[];
  /** The process outgrew the capacity. */
  hasOverflowed: boolean;
  /** The bot that used most memory at the overflow, or else at the end, if any used much. */
  largest: MemoryUse | undefined;
  /** The peak memory that was measured for the process. */
  heldBytes: number;
  /** The call that was running when the job ended, if the job announces its calls. */
  running: CallSite | undefined;
}

/** A process that uses no CPU for this long is stuck. That is never a bot's fault: nothing lets a bot wait. */
const STALL_MS = 120_000;
/** An ordinary bot uses less than this, so excluding one would not help. */
const LARGE_BOT_BYTES = 8 * MEGABYTE;

export async function attempt(
  child: Child,
  job: Job,
  { signal, capacityBytes, onMemory }: AttemptOptions,
): Promise<Attempt> {
  const seen: Omit<Attempt, "ending"> = {
    logs: new Map(),
    limitFaults: [],
    overruns: [],
    hasOverflowed: false,
    largest: undefined,
    heldBytes: 0,
    running: undefined,
  };
  const ending = Promise.withResolvers<Attempt["ending"]>();
  const kill = (): void => void child.kill();
  const stall = setTimeout(kill, STALL_MS);
  signal?.addEventListener("abort", kill);
  const memoryUses = new Map<number, MemoryUse>();

  function measure(residentBytes: number, running?: MemoryUse): void {
    seen.heldBytes = Math.max(seen.heldBytes, residentBytes);
    onMemory?.(residentBytes);
    if (seen.hasOverflowed) return;
    const largestFirst = [...memoryUses.values(), ...(running ? [running] : [])].sort((a, b) => b.bytes - a.bytes);
    seen.largest = largestFirst.find(({ bytes }) => bytes >= LARGE_BOT_BYTES);
    seen.hasOverflowed = residentBytes > capacityBytes;
    if (seen.hasOverflowed) kill();
  }

  child.onExit = (exit) => ending.resolve({ type: "exited", ...exit });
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
        // On a busy machine the watchdog's message can arrive after its job has ended.
        if (message.job !== job.id) return;
        return void seen.limitFaults.push(message.fault);
      case "limit":
        return void seen.limitFaults.push(message.fault);
      case "overrun":
        return void seen.overruns.push(message.fault);
      case "heap":
        memoryUses.set(message.memoryUse.site.seat, message.memoryUse);
        return measure(message.residentBytes);
      case "alive":
        return measure(message.residentBytes, message.running);
      default:
        return ending.resolve(message);
    }
  };
  child.send(job);

  const outcome = await ending.promise;
  child.onMessage = child.onExit = undefined;
  clearTimeout(stall);
  signal?.removeEventListener("abort", kill);
  return { ...seen, ending: outcome };
}
