import type { Explanation, RoundOutcome } from "../game.ts";
import type { MeleeDetails } from "./round.ts";
import type { Move } from "./trace.ts";

export function explain({ details }: RoundOutcome<MeleeDetails>): Explanation {
  return {
    columns: {
      outInTurn: "Out in turn",
      members: "Members",
      spent: "Started with",
      lostToEnemies: "− enemies",
      lostToFriends: "− friends",
      lostToPenalties: "− penalties",
      lostToAgeing: "− ageing",
      gainedByHealing: "+ healing",
      hitPoints: "Left",
    },
    rows: details.accounts.map((account) => ({ ...account })),
  };
}

function describeMove(move: Move, names: readonly string[]): string {
  const [entrant, member, type, hitPoints, max, points, hitPointsAfter] = move;
  const action = points === 0 ? "runs" : `${type === "healer" ? "heals" : "hits"} ${points}`;
  const after = hitPointsAfter === 0 ? "out" : `${hitPointsAfter}/${max - 1}`;
  return `${names[entrant]} #${member} ${type} ${hitPoints}/${max} ${action} → ${after}`;
}

export function narrate({ details: { trace } }: RoundOutcome<MeleeDetails>, names: readonly string[]): string[] {
  const lines = trace.interactions.map(
    ([turn, ...moves]) => `Turn ${turn}: ${moves.map((move) => describeMove(move, names)).join("  |  ")}`,
  );
  return trace.isComplete ? lines : [...lines, "The rest is too long to trace. Choose a round with a smaller budget."];
}
