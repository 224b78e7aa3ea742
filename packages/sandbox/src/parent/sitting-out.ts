import { MEGABYTE } from "@clanmelee/engine/units";
import type { Job } from "../protocol.ts";
import type { Replays, Settled } from "./replays.ts";
import { absenceOf } from "./sampling.ts";

/** The machine is short of memory. That is no bot's fault. */
export class CannotFitError extends Error {
  static within(capacityBytes: number): CannotFitError {
    return new CannotFitError(
      `A round needs more than the ${Math.round(capacityBytes / MEGABYTE)} MB of memory that rounds may use here. ` +
        "Raise --memory or use a larger machine, or make the round smaller: lower budgets, or a limit on members.",
    );
  }
}

/**
 * While the job outgrows the capacity, the bot that holds most is left out of it. The last attempt still has an
 * overflow if no bot can be left out.
 */
export async function settleWithinCapacity(replays: Replays, job: Job): Promise<Settled & { satOut: number[] }> {
  const satOut: number[] = [];
  /** For each of them, how many bots were out once it was. */
  const outBy = new Map<number, number>();
  let settled = await replays.settle(job);
  while (settled.overflow?.largest) {
    const { seat } = settled.overflow.largest.site;
    const given = [absenceOf(seat), ...settled.given];
    satOut.push(seat);
    outBy.set(seat, given.length);
    settled = await replays.settle({ ...job, given });
  }
  if (settled.overflow) return { ...settled, satOut };

  // A bot may have held most only because the real cause was still growing, so it tries again without that one.
  const out = settled.given.length;
  for (const seat of satOut.filter((one) => outBy.get(one)! < out)) {
    const again = await replays.settle({ ...job, given: settled.given.filter((fault) => fault.seat !== seat) });
    if (again.overflow) continue;
    settled = again;
    satOut.splice(satOut.indexOf(seat), 1);
  }
  return { ...settled, satOut: satOut.sort((a, b) => a - b) };
}
