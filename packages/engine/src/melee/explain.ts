import type { Explanation, RoundOutcome } from "../game.ts";
import type { MeleeDetails } from "./round.ts";
import type { TracedMember } from "./trace.ts";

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

function describeSide(side: TracedMember, names: readonly string[]): string {
  const action = side.points === 0 ? "runs" : `${side.type === "healer" ? "heals" : "hits"} ${side.points}`;
  const after = side.hitPointsAfter === 0 ? "out" : `${side.hitPointsAfter}/${side.maxHitPoints - 1}`;
  return `${names[side.entrant]} #${side.member} ${side.type} ${side.hitPoints}/${side.maxHitPoints} ${action} → ${after}`;
}

export function narrate({ details: { trace } }: RoundOutcome<MeleeDetails>, names: readonly string[]): string[] {
  const lines = (trace?.interactions ?? []).map(
    ({ turn, pair }) => `Turn ${turn}: ${pair.map((side) => describeSide(side, names)).join("  |  ")}`,
  );
  return trace?.isComplete ? lines : [...lines, "The rest is too long to trace. Choose a round with a smaller budget."];
}
