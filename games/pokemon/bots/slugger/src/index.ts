import { TrainerBot, type Action, type BattleView, type Species } from "@clanmelee/sdk/pokemon";

export default class Slugger extends TrainerBot {
  readonly name = "Slugger";

  chooseTeam(): Species[] {
    return ["Charmander", "Bulbasaur", "Squirtle", "Charmander", "Bulbasaur", "Squirtle"];
  }

  chooseAction({ me }: BattleView): Action {
    const [hardest] = me.active.usableMoves().sort((a, b) => b.modifier - a.modifier);
    return { move: hardest?.name ?? "struggle" };
  }
}
