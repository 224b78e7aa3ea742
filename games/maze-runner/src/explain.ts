import type { Explanation, RoundOutcome } from "@clanmelee/engine";
import { counted, formatCount } from "@clanmelee/engine/wording";
import type { MazeDetails, RunRecord } from "./round.ts";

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
  return details.runs.map(({ ending, recording, score }, entrant) => {
    const moves = counted(recording.length, "move");
    return `${names[entrant]} ${ENDINGS[ending]} after ${moves}, and scored ${formatCount(score)}.`;
  });
}
