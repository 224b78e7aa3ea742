import type { Pokemon } from "./pokemon.ts";
import type { Species } from "./stats.ts";

/** What a trainer knows when it must choose. The Pokemon are copies, so changing them changes nothing. */
export interface BattleView {
  /** From 1. */
  turn: number;
  me: {
    /** Your Pokemon that is out. It is one of `team`. */
    active: Pokemon;
    /** In the order that `chooseTeam` gave, fainted ones too. */
    team: Pokemon[];
  };
  foe: {
    active: Pokemon;
    /** The foe's Pokemon that have been out. The rest of its team is a secret. */
    revealed: Pokemon[];
    /** How many it has not shown yet. */
    hidden: number;
  };
}

/** Attack with the move of this name, or send out the Pokemon at this place in your team, from 0. */
export type Action = { move: string } | { switchTo: number };

/** Extend this, and make your class the default export. A new one is made for each battle. */
export abstract class TrainerBot {
  /** What the leaderboard calls you. */
  abstract readonly name: string;

  /** One to six species, in any mix. The first starts the battle. */
  abstract chooseTeam(): Species[];

  /** Your turn. If your Pokemon has no power points left, any move makes it struggle. */
  abstract chooseAction(battle: BattleView): Action;

  /** Your Pokemon has fainted: the place in your team of the one to send out, which costs no turn. */
  chooseReplacement(battle: BattleView): number {
    return battle.me.team.findIndex((pokemon) => !pokemon.hasFainted());
  }
}

/** For unit tests: a view in which the first of each list is out, and all of the foe's team has been seen. */
export function viewOf(team: Pokemon[], foes: Pokemon[], turn: number = 1): BattleView {
  const [active, foe] = [team[0], foes[0]];
  if (!active || !foe) throw new RangeError("Give each side at least one Pokemon.");
  return { turn, me: { active, team }, foe: { active: foe, revealed: foes, hidden: 0 } };
}
