import type { Explanation, RoundOutcome } from "@clanmelee/engine";
import { counted, formatCount } from "@clanmelee/engine/wording";
import { narrateSolo } from "@clanmelee/grid/bots";
import { layOut } from "./levels/index.ts";
import { soloGameOf, type MazeDetails, type RunRecord } from "./round.ts";
import { Run } from "./rules/run.ts";

const ENDINGS: Record<RunRecord["ending"], string> = {
  escaped: "escaped",
  "out of lives": "lost its last life",
  "out of time": "ran out of time",
  forfeited: "forfeited",
};

export function explain({ details }: RoundOutcome<MazeDetails>): Explanation {
  return {
    columns: {
      points: "Coins and hits",
      lifeBonus: "Life bonus",
      timeBonus: "Time bonus",
      score: "Score",
      moves: "Moves",
    },
    rows: details.runs.map(({ points, lifeBonus, timeBonus, score, recording }) => {
      return { points, lifeBonus, timeBonus, score, moves: recording.length };
    }),
  };
}

export function narrate({ details }: RoundOutcome<MazeDetails>, names: readonly string[]): string[] {
  const maze = layOut(details.difficulty, details.luck);
  return details.runs.flatMap(({ ending, recording, score }, entrant) => [
    `${names[entrant]} ${ENDINGS[ending]} after ${counted(recording.length, "move")}, and scored ${formatCount(score)}.`,
    ...narrateSolo(soloGameOf(new Run(maze)), recording),
  ]);
}
