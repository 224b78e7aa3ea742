import type { Random } from "@clanmelee/engine/random";
import { CRITICAL_CHANCE, quietly, type Battle } from "@clanmelee/sdk/pokemon";
import { SteppedBattle, type BattleRecord, type Pair } from "./record.ts";

/** A person or a bot. */
export interface Player {
  team: string;
  /** Returns a legal step, or undefined if a bot has forfeited or a person has not chosen yet. */
  choose(battle: Battle): string | undefined;
}

/** Plays until the battle ends or a player has no step. */
export function referee(
  players: Pair<Player>,
  random: Random,
): { record: BattleRecord; winningSide: 0 | 1 | undefined } {
  return quietly(() => {
    const teams = [players[0].team, players[1].team] as const;
    const stepped = new SteppedBattle(teams, ["", ""]);
    const steps: string[] = [];
    while (!stepped.battle.isOver) {
      const chosen = players[stepped.sideToAct].choose(stepped.battle);
      if (chosen === undefined) break;
      const step = random.fraction() < CRITICAL_CHANCE ? chosen.toUpperCase() : chosen;
      stepped.takeStep(step);
      steps.push(step);
    }
    return { record: [...teams, steps.join("")], winningSide: stepped.winningSide };
  });
}
