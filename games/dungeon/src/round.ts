import { deriveState, type RandomState, type RoundOutcome, type RoundPlan, type Seat } from "@clanmelee/engine";
import { playApart, scoreRound } from "@clanmelee/engine/bots";
import { playSolo, type SoloGame } from "@clanmelee/grid/bots";
import type { Action } from "@clanmelee/sdk/dungeon";
import type { Design } from "./levels/design.ts";
import { makeDungeons, tickLimitFor } from "./levels/index.ts";
import { ACTIONS } from "./rules/actions.ts";
import type { Ending } from "./rules/dungeon.ts";
import { advance, goOn, isOver, levelsPassed, startRun, type Run } from "./rules/run.ts";
import type { DungeonSettings } from "./settings.ts";
import { situationOf } from "./situation.ts";

export interface RunRecord {
  recording: string;
  /** How the last level that was played ended. */
  ending: Ending | "forfeited";
  levels: number;
  treasure: number;
  spareTicks: number;
}

export interface DungeonDetails {
  design: Design | null;
  /** The random state from which the levels are generated. Stored rounds have it under this name. */
  luck: RandomState;
  /** In line-up order. */
  runs: RunRecord[];
}

export const soloGameOf = (run: Run): SoloGame<Action> => ({
  moves: ACTIONS,
  isOver: () => isOver(run),
  apply(action) {
    const complaint = advance(run, action);
    goOn(run);
    return complaint;
  },
  situation() {
    const { grid, hero, tick } = run.dungeon;
    const { x, y } = grid.positionOf(hero.cell);
    return `in level ${run.level}, tick ${tick}, at x ${x}, y ${y}`;
  },
});

function playRun(seat: Seat, run: Run): RunRecord {
  const recording = playSolo(seat, soloGameOf(run), (turn) => seat.call(turn, "act", JSON.stringify(situationOf(run))));
  if (seat.fault) return { recording, ending: "forfeited", levels: 0, treasure: 0, spareTicks: 0 };
  const { dungeon, spareTicks } = run;
  const { treasure } = dungeon.hero.inventory;
  return { recording, ending: dungeon.ending!, levels: levelsPassed(run), treasure, spareTicks };
}

export function playRound(plan: RoundPlan, seats: Seat[], settings: DungeonSettings): RoundOutcome<DungeonDetails> {
  const { design, limits } = settings;
  const randomState = deriveState(plan.seed, "levels");
  const dungeons = makeDungeons(randomState, design);
  const runs = playApart(plan, seats, limits, (seat) => playRun(seat, startRun(dungeons, tickLimitFor(design))));
  return {
    winner: null,
    // Ticks are counted down from the limit: counted up, the quickest would be whoever dies or forfeits first.
    ...scoreRound(seats, [
      { title: "Levels", best: "most", values: runs.map(({ levels }) => levels) },
      { title: "Treasure", best: "most", values: runs.map(({ treasure }) => treasure) },
      { title: "Ticks to spare", best: "most", values: runs.map(({ spareTicks }) => spareTicks) },
    ]),
    facts: { finishers: runs.filter(({ ending }) => ending === "passed").length },
    details: { design, luck: randomState, runs },
  };
}
