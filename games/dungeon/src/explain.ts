import type { Explanation, RoundOutcome } from "@clanmelee/engine";
import { counted } from "@clanmelee/engine/wording";
import { narrateSolo } from "@clanmelee/grid/bots";
import { describeEnding } from "./endings.ts";
import { makeDungeons, tickLimitFor } from "./levels/index.ts";
import { soloGameOf, type DungeonDetails, type RunRecord } from "./round.ts";
import { startRun } from "./rules/run.ts";

export function explain({ details }: RoundOutcome<DungeonDetails>): Explanation {
  return {
    columns: { levels: "Levels", treasure: "Treasure", ticks: "Ticks played", spareTicks: "Ticks to spare" },
    rows: details.runs.map(({ levels, treasure, recording, spareTicks }) => {
      return { levels, treasure, ticks: recording.length, spareTicks };
    }),
  };
}

function summaryOf(name: string, { ending, levels, treasure, recording }: RunRecord): string {
  const outcome = `${name} ${describeEnding(ending)}`;
  if (ending === "forfeited") return `${outcome}.`;
  const where = ending === "passed" ? "" : ` in level ${levels + 1}`;
  return `${outcome}${where}, after ${counted(recording.length, "tick")} and with ${counted(treasure, "treasure")}.`;
}

export function narrate({ details }: RoundOutcome<DungeonDetails>, names: readonly string[]): string[] {
  const { luck: randomState, design, runs } = details;
  const dungeons = makeDungeons(randomState, design);
  return runs.flatMap((run, entrant) => [
    summaryOf(names[entrant]!, run),
    ...narrateSolo(soloGameOf(startRun(dungeons, tickLimitFor(design))), run.recording),
  ]);
}
