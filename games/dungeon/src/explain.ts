import type { Explanation, RoundOutcome } from "@clanmelee/engine";
import { counted } from "@clanmelee/engine/wording";
import { describeEnding } from "./endings.ts";
import type { DungeonDetails } from "./round.ts";

export function explain({ details }: RoundOutcome<DungeonDetails>): Explanation {
  return {
    columns: { levels: "Levels", treasure: "Treasure", ticks: "Ticks played", spareTicks: "Ticks to spare" },
    rows: details.runs.map(({ levels, treasure, recording, spareTicks }) => {
      return { levels, treasure, ticks: recording.length, spareTicks };
    }),
  };
}

export function narrate({ details }: RoundOutcome<DungeonDetails>, names: readonly string[]): string[] {
  return details.runs.map(({ ending, levels, treasure, recording }, entrant) => {
    const outcome = `${names[entrant]} ${describeEnding(ending)}`;
    if (ending === "forfeited") return `${outcome}.`;
    const where = ending === "passed" ? "" : ` in level ${levels + 1}`;
    return `${outcome}${where}, after ${counted(recording.length, "tick")} and with ${counted(treasure, "treasure")}.`;
  });
}
