import type { Explanation, RoundOutcome } from "../game.ts";
import { balanceOf } from "./balance.ts";
import type { MeleeDetails } from "./round.ts";
import type { Move } from "./trace.ts";

export function explain({ details, facts }: RoundOutcome<MeleeDetails>): Explanation {
  const rows = details.accounts.map((account) => ({ ...balanceOf(account, facts.hitPoints!) }));
  return {
    columns: {
      outInTurn: "Out in turn",
      members: "Members",
      unspent: "Unspent",
      spent: "Started with",
      lostToEnemies: "− enemies",
      lostToFriends: "− friends",
      lostToPenalties: "− penalties",
      lostToAgeing: "− ageing",
      ...(rows.some(({ lostToForfeit }) => lostToForfeit > 0) && { lostToForfeit: "− forfeit" }),
      gainedByHealing: "+ healing",
      hitPoints: "Left",
    },
    rows,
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
