import { counted } from "@clanmelee/engine/wording";
import { RunReplay } from "@clanmelee/grid/view";
import { EntrantName, Lineup, type RoundInFull } from "@clanmelee/view-kit";
import { use, useMemo, type ReactNode } from "react";
import { describeEnding } from "../src/endings.ts";
import { makeDungeons, tickLimitFor } from "../src/levels/index.ts";
import type { DungeonDetails } from "../src/round.ts";
import { TICK_MS } from "../src/rules/dungeon.ts";
import { RULES, startRun } from "../src/rules/run.ts";
import { Screen } from "./screen.tsx";

export default function Replay({ round }: { round: RoundInFull }): ReactNode {
  const { luck, design, runs } = round.details as DungeonDetails;
  const entrants = use(Lineup);
  const start = useMemo(() => startRun(makeDungeons(luck, design), tickLimitFor(design)), [luck, design]);
  const listed = runs.map(({ recording }, entrant) => {
    return { name: entrants[entrant]!.name, place: round.places[entrant]!, recording };
  });
  return (
    <RunReplay rules={RULES} start={start} runs={listed} tickMs={TICK_MS}>
      {(run, entrant) => {
        const { ending, levels, treasure, spareTicks } = runs[entrant]!;
        return (
          <Screen run={run}>
            <h2>The whole run</h2>
            <p>
              <EntrantName name={entrants[entrant]!.name} /> {describeEnding(ending)}.
            </p>
            <p>
              It scored {counted(levels, "level")}, {counted(treasure, "treasure")} and {counted(spareTicks, "tick")} to
              spare.
            </p>
          </Screen>
        );
      }}
    </RunReplay>
  );
}
