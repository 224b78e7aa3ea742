import type { RunRecord } from "./round.ts";

/** The text can follow "You" as well as a name. */
export function describeEnding(ending: RunRecord["ending"]): string {
  switch (ending) {
    case "passed":
      return "passed every level";
    case "pit":
      return "fell into a pit";
    case "bomb":
      return "stood too near a bomb";
    case "time":
      return "ran out of ticks";
    case "forfeited":
      return "forfeited";
    default:
      return `collided with a ${ending}`;
  }
}
