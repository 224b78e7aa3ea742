import { formatCount } from "@clanmelee/engine/wording";
import { Legend, RunReplay } from "@clanmelee/grid/view";
import { EntrantName, Lineup, type RoundInFull } from "@clanmelee/view-kit";
import { use, useMemo, type ReactNode } from "react";
import { describeEnding } from "../src/endings.ts";
import { makeDungeons, tickLimitFor } from "../src/levels/index.ts";
import type { DungeonDetails } from "../src/round.ts";
import { TICK_MS } from "../src/rules/dungeon.ts";
import { rules, startRun } from "../src/rules/run.ts";
import { SPRITES } from "./art/index.ts";
import { Screen } from "./screen.tsx";

export default function Replay({ round }: { round: RoundInFull }): ReactNode {
  const { luck: randomState, design, runs } = round.details as DungeonDetails;
  const entrants = use(Lineup);
  const start = useMemo(() => startRun(makeDungeons(randomState, design), tickLimitFor(design)), [randomState, design]);
  const figures = {
    Levels: (entrant: number) => runs[entrant]!.levels,
    Treasure: (entrant: number) => runs[entrant]!.treasure,
    "Ticks to spare": (entrant: number) => formatCount(runs[entrant]!.spareTicks),
    Ending: (entrant: number) => describeEnding(runs[entrant]!.ending),
  };
  return (
    <>
      <RunReplay
        round={round}
        noun="Adventurer"
        figures={figures}
        rules={rules}
        start={start}
        runs={runs}
        tickMs={TICK_MS}
      >
        {(run, entrant) => {
          const { grid, hero, tick } = run.dungeon;
          const { x, y } = grid.positionOf(hero.cell);
          return (
            <Screen run={run}>
              <h2>
                <EntrantName name={entrants[entrant]!.name} />
              </h2>
              <p>
                Tick {formatCount(tick)} of {formatCount(run.tickLimit)}, at x {x}, y {y}.
              </p>
              <p>In the end it {describeEnding(runs[entrant]!.ending)}.</p>
            </Screen>
          );
        }}
      </RunReplay>
      <Legend sprites={SPRITES} />
    </>
  );
}
