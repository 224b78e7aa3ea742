import { deriveState, type RandomState, type RoundOutcome, type RoundPlan, type Seat } from "@clanmelee/engine";
import { playApart, scoreRound } from "@clanmelee/engine/bots";
import { playSolo, type SoloGame } from "@clanmelee/grid/bots";
import type { Move } from "@clanmelee/sdk/maze-runner";
import type { Difficulty } from "./levels/difficulty.ts";
import { layOut } from "./levels/index.ts";
import { Run, type Ending } from "./rules/run.ts";
import { tally, type Tally } from "./rules/score.ts";
import type { MazeSettings } from "./settings.ts";
import { advance, MOVES } from "./rules/tick.ts";

export interface RunRecord extends Tally {
  recording: string;
  ending: Ending | "forfeited";
  lives: number;
}

export interface MazeDetails {
  difficulty: Difficulty;
  /** The random state from which the levels are generated. Stored rounds have it under this name. */
  luck: RandomState;
  /** In line-up order. */
  runs: RunRecord[];
}

export const soloGameOf = (run: Run): SoloGame<Move> => ({
  moves: MOVES,
  isOver: () => run.ending !== undefined,
  apply: (move) => advance(run, move),
  situation: () => `in tick ${run.ticks + 1}, at x ${run.me.x}, y ${run.me.y}`,
});

function playRun(seat: Seat, run: Run): RunRecord {
  const recording = playSolo(seat, soloGameOf(run), (turn) => seat.call(turn, "move"));
  const { ending, me } = run;
  if (ending) return { recording, ending, lives: me.lives, ...tally(run) };
  return { recording, ending: "forfeited", lives: 0, points: 0, lifeBonus: 0, timeBonus: 0, score: 0 };
}

export function playRound(plan: RoundPlan, seats: Seat[], settings: MazeSettings): RoundOutcome<MazeDetails> {
  const { difficulty, limits } = settings;
  const randomState = deriveState(plan.seed, "maze");
  const maze = layOut(difficulty, randomState);
  const mazeJson = JSON.stringify(maze);
  const runs = playApart(plan, seats, limits, (seat) => {
    seat.call(0, "enter", mazeJson);
    return playRun(seat, new Run(maze));
  });
  const escapes = runs.map(({ ending }) => Number(ending === "escaped"));
  return {
    winner: null,
    ...scoreRound(seats, [
      { title: "Score", best: "most", values: runs.map(({ score }) => score) },
      { title: "Escapes", best: "most", values: escapes },
    ]),
    facts: { escapes: escapes.filter(Boolean).length },
    details: { difficulty, luck: randomState, runs },
  };
}
