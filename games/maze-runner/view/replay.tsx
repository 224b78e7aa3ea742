import { formatCount } from "@clanmelee/engine/wording";
import { Legend, RunReplay } from "@clanmelee/grid/view";
import type { RoundInFull } from "@clanmelee/view-kit";
import { useMemo, type ReactNode } from "react";
import { layOut } from "../src/levels/index.ts";
import type { MazeDetails } from "../src/round.ts";
import { Run } from "../src/rules/run.ts";
import { rules, TICK_MS } from "../src/rules/tick.ts";
import { spritesFor } from "./art/index.tsx";
import { Screen } from "./screen.tsx";

const SPRITES = spritesFor("explorer");

export default function Replay({ round }: { round: RoundInFull }): ReactNode {
  const { difficulty, luck: randomState, runs } = round.details as MazeDetails;
  const start = useMemo(() => new Run(layOut(difficulty, randomState)), [difficulty, randomState]);
  const figures = {
    Score: (entrant: number) => <b>{formatCount(runs[entrant]!.score)}</b>,
    Ending: (entrant: number) => runs[entrant]!.ending,
    Moves: (entrant: number) => runs[entrant]!.recording.length,
    "Coins and hits": (entrant: number) => formatCount(runs[entrant]!.points),
    "Life bonus": (entrant: number) => runs[entrant]!.lifeBonus,
    "Time bonus": (entrant: number) => runs[entrant]!.timeBonus,
  };
  return (
    <>
      <RunReplay round={round} noun="Runner" figures={figures} rules={rules} start={start} runs={runs} tickMs={TICK_MS}>
        {(run) => (
          <Screen run={run} sprites={SPRITES}>
            <p className="muted">
              At x {run.me.x}, y {run.me.y}
            </p>
          </Screen>
        )}
      </RunReplay>
      <Legend sprites={SPRITES} />
    </>
  );
}
