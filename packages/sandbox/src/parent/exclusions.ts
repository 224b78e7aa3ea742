// Decides who is excluded from a job: bots that pass a limit, and bots that sit out so that the rest fit in memory.
import { isLimitFault } from "@clanmelee/engine";
import type { Job } from "../protocol.ts";
import type { Replays, Settled } from "./replays.ts";
import { exclusionOf } from "./sampling.ts";

export interface Decided extends Settled {
  /** For each seat that sits out, this is how much memory its bot used when the job overflowed. */
  satOut: Map<number, number>;
}

const isIn = ({ knownFaults, hasOverflowed }: Settled, seat: number): boolean =>
  !hasOverflowed && knownFaults.every((fault) => fault.seat !== seat);

function without(decided: Decided, seat: number): Pick<Decided, "knownFaults" | "satOut"> {
  const satOut = new Map(decided.satOut);
  satOut.delete(seat);
  return { knownFaults: decided.knownFaults.filter((fault) => fault.seat !== seat), satOut };
}

/** While the job does not fit in memory, this leaves out the bot that uses most. */
async function makeRoom(replays: Replays, job: Job, maySitOut: boolean): Promise<Decided> {
  const satOut = new Map<number, number>();
  let settled = await replays.settle(job);
  while (maySitOut && settled.hasOverflowed && settled.largest) {
    const { site, bytes } = settled.largest;
    satOut.set(site.seat, bytes);
    settled = await replays.settle({ ...job, knownFaults: [exclusionOf(site.seat), ...settled.knownFaults] });
  }
  return { ...settled, satOut };
}

/** Lets a bot play after all, if it fits and keeps to its limits now that others are out. */
async function readmit(replays: Replays, job: Job, decided: Decided, seat: number): Promise<Decided> {
  const { knownFaults, satOut } = without(decided, seat);
  // One that sat out may now get far enough to pass its own limit, which is a fault.
  const hadSatOut = decided.satOut.has(seat);
  const again = await replays.settle({ ...job, knownFaults }, hadSatOut ? undefined : seat);
  return (hadSatOut ? !again.hasOverflowed : isIn(again, seat)) ? { ...again, satOut } : decided;
}

/** A bot may have held most only because a larger one was still growing. That one then sits out in its place. */
async function swapForLarger(replays: Replays, job: Job, decided: Decided, seat: number): Promise<Decided> {
  const heldIn = ({ ending }: Settled): number[] =>
    ending.type === "done" ? ending.use.map(({ memory }) => memory * job.memoryLimitBytes) : [];
  const held = heldIn(decided);
  const most = Math.max(...held);
  if (most <= decided.satOut.get(seat)!) return decided;
  const larger = held.indexOf(most);
  const { knownFaults, satOut } = without(decided, seat);
  const again = await replays.settle({ ...job, knownFaults: [exclusionOf(larger), ...knownFaults] });
  return isIn(again, seat) && heldIn(again)[seat]! < most ? { ...again, satOut: satOut.set(larger, most) } : decided;
}

/**
 * The order in which bots are excluded depends on the machine. So a bot that was excluded while another was still in
 * tries again once that other is out. The result still has `hasOverflowed` if no exclusion makes the job fit.
 */
export async function decideExclusions(replays: Replays, job: Job, maySitOut: boolean): Promise<Decided> {
  let decided = await makeRoom(replays, job, maySitOut);
  if (decided.hasOverflowed) return decided;
  const found = decided.knownFaults.filter((fault) => !job.knownFaults.includes(fault) && isLimitFault(fault));
  // Before the first turn, and where seats play apart, no bot can affect whether another passes a limit.
  const doubtful = found.slice(1).filter(({ seat, turn }) => decided.satOut.has(seat) || (job.endsAtLimit && turn > 0));
  for (const { seat } of doubtful.reverse()) decided = await readmit(replays, job, decided, seat);
  for (const seat of Array.from(decided.satOut.keys())) decided = await swapForLarger(replays, job, decided, seat);
  return decided;
}
