import { damageOf, TrainerBot, type Action, type BattleView, type Species } from "@clanmelee/sdk/pokemon";
import { gainOfDuel } from "./duel.ts";

/** How much better a duel must look before it is worth a switch. */
const MARGIN = 10;

/** The team-mate with the best duel ahead of it. */
function bestOnBench({ me, foe }: BattleView, iStart: boolean): { place: number; gain: number } {
  const gains = me.team.map((pokemon) =>
    pokemon === me.active || pokemon.hasFainted() ? -Infinity : gainOfDuel(pokemon, foe.active, iStart),
  );
  const gain = Math.max(...gains);
  return { place: gains.indexOf(gain), gain };
}

export default class Champion extends TrainerBot {
  readonly name = "Champion";
  #hasJustSwitched = false;

  chooseTeam(): Species[] {
    return ["Squirtle", "Bulbasaur", "Charmander", "Squirtle", "Bulbasaur", "Charmander"];
  }

  chooseAction(battle: BattleView): Action {
    const { me, foe } = battle;
    const { place, gain } = bestOnBench(battle, false);
    // Two trainers who always answer a switch with a switch would never land a blow.
    this.#hasJustSwitched = !this.#hasJustSwitched && gain > gainOfDuel(me.active, foe.active, true) + MARGIN;
    if (this.#hasJustSwitched) return { switchTo: place };

    const moves = me.active.usableMoves().sort((a, b) => a.modifier - b.modifier);
    const finisher = moves.find((move) => damageOf(me.active, move, foe.active) >= foe.active.hitPoints);
    return { move: (finisher ?? moves.at(-1))?.name ?? "struggle" };
  }

  override chooseReplacement(battle: BattleView): number {
    return bestOnBench(battle, true).place;
  }
}
