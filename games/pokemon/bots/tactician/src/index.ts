import {
  effectivenessOf,
  TrainerBot,
  type Action,
  type BattleView,
  type Pokemon,
  type Species,
} from "@clanmelee/sdk/pokemon";

export default class Tactician extends TrainerBot {
  readonly name = "Tactician";

  chooseTeam(): Species[] {
    return ["Squirtle", "Bulbasaur", "Charmander", "Squirtle", "Bulbasaur", "Charmander"];
  }

  chooseAction({ me }: BattleView): Action {
    const [hardest] = me.active.usableMoves().sort((a, b) => b.modifier - a.modifier);
    return { move: hardest?.name ?? "struggle" };
  }

  override chooseReplacement({ me, foe }: BattleView): number {
    const promise = (pokemon: Pokemon): number => (pokemon.hasFainted() ? 0 : effectivenessOf(pokemon, foe.active));
    const promises = me.team.map(promise);
    return promises.indexOf(Math.max(...promises));
  }
}
