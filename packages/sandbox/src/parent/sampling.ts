// Time and memory run out with no stack trace. A replay that stops the bot in the middle of a suspect call gives one.
import { BOT_FILENAME, type Job, type SeatFault } from "../protocol.ts";
import type { Attempt } from "./attempt.ts";

const SAMPLE_MS = { least: 1, unknown: 30, most: 200 };

const sampleMsFor = ({ suspect }: SeatFault): number =>
  suspect
    ? Math.max(SAMPLE_MS.least, Math.min(Math.floor(suspect.milliseconds / 2), SAMPLE_MS.most))
    : SAMPLE_MS.unknown;

/** Where seats play apart, the other bots need not play at all. */
export function samplingJob(job: Job, faults: SeatFault[], seatsPlayApart: boolean): Job {
  const sampled = faults.map((fault) => ({ ...fault, sampleMs: sampleMsFor(fault) }));
  const others = seatsPlayApart ? job.bots.map((_, seat) => exclusionOf(seat)) : job.knownFaults;
  return { ...job, knownFaults: [...sampled, ...others], endsAtLimit: false };
}

/** Makes a placeholder fault that keeps a bot from playing at all. */
export const exclusionOf = (seat: number): SeatFault => ({ seat, call: 0, turn: 0, kind: "memory", message: "" });

/** A sample is timed by the clock, so on a busy machine it can stop a call while the driver runs, and not the bot. */
export const hasMissedBot = ({ ending }: Attempt): boolean =>
  ending.type === "done" &&
  ending.faults.some(
    ({ kind, sampleMs, stack, culprit }) =>
      kind === "timeout" && sampleMs && stack !== undefined && culprit === undefined && !stack.includes(BOT_FILENAME),
  );

/** Adds the location and circumstances to the fault, if the sample has found them. */
export function withSample(fault: SeatFault, { ending }: Attempt): SeatFault {
  const found = ending.type === "done" && ending.faults.find(({ seat, sampleMs }) => seat === fault.seat && sampleMs);
  return found ? { ...found, stack: [fault.stack, found.stack].join("\n"), sampleMs: undefined } : fault;
}
