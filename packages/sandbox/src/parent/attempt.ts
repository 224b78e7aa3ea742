import { MEGABYTE } from "@clanmelee/engine/units";
import type { CallSite, ChildMessage, Holding, Job, SeatFault } from "../protocol.ts";
import type { Child, Death } from "./child-process.ts";

export interface Watch {
  signal?: AbortSignal | undefined;
  /** The process is killed when it grows larger than this. */
  capacityBytes: number;
  /** Told whenever the process has grown or shrunk noticeably. */
  onMemory?: (residentBytes: number) => void;
}

/** What the parent learnt from giving a job to a child once. */
export interface Attempt {
  ending: Extract<ChildMessage, { type: "done" | "failed" }> | ({ type: "died" } & Death);
  logs: Map<number, string>;
  /** The faults of the bots that were stopped at a limit. */
  limitFaults: SeatFault[];
  /** The faults of those that played on beyond their CPU budgets. */
  overdrafts: SeatFault[];
  /** The process outgrew the capacity. */
  hasOverflowed: boolean;
  /** The bot that held most when it did, or else at the end, if any held much. */
  largest: Holding | undefined;
  /** The most that the process was seen to hold. */
  heldBytes: number;
  /** The call that a careful job was in when it ended. */
  running: CallSite | undefined;
}

/** A process that uses no CPU for this long is stuck. That is never a bot's fault: nothing lets a bot wait. */
const STALL_MS = 120_000;
/** An ordinary bot holds less, so taking one out would not help. */
const MUCH_BYTES = 8 * MEGABYTE;

export async function attempt(child: Child, job: Job, { signal, capacityBytes, onMemory }: Watch): Promise<Attempt> {
  const seen: Omit<Attempt, "ending"> = {
    logs: new Map(),
    limitFaults: [],
    overdrafts: [],
    hasOverflowed: false,
    largest: undefined,
    heldBytes: 0,
    running: undefined,
  };
  const ending = Promise.withResolvers<Attempt["ending"]>();
  const kill = (): void => void child.kill();
  const stall = setTimeout(kill, STALL_MS);
  signal?.addEventListener("abort", kill);
  const holdings = new Map<number, Holding>();

  function measure(residentBytes: number, running?: Holding): void {
    seen.heldBytes = Math.max(seen.heldBytes, residentBytes);
    onMemory?.(residentBytes);
    if (seen.hasOverflowed) return;
    const largestFirst = [...holdings.values(), ...(running ? [running] : [])].sort((a, b) => b.bytes - a.bytes);
    seen.largest = largestFirst.find(({ bytes }) => bytes >= MUCH_BYTES);
    seen.hasOverflowed = residentBytes > capacityBytes;
    if (seen.hasOverflowed) kill();
  }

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
        return void seen.limitFaults.push(message.fault);
      case "limit":
        return void seen.limitFaults.push(message.fault);
      case "overdrawn":
        return void seen.overdrafts.push(message.fault);
      case "holds":
        holdings.set(message.holding.site.seat, message.holding);
        return measure(message.residentBytes);
      case "alive":
        return measure(message.residentBytes, message.running);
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
