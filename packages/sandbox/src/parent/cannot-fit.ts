import { MEGABYTE } from "@clanmelee/engine/units";

/** The machine is short of memory. That is no bot's fault. */
export class CannotFitError extends Error {
  static within(capacityBytes: number): CannotFitError {
    return new CannotFitError(
      `A round needs more than the ${Math.round(capacityBytes / MEGABYTE)} MB of memory that rounds may use here. ` +
        "Raise --memory or use a larger machine, or make the round smaller: lower budgets, or a limit on members.",
    );
  }
}
