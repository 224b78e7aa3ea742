import { TrainerBot, type Action, type BattleView, type Species } from "@clanmelee/sdk/pokemon";

export default class MyTrainer extends TrainerBot {
  readonly name = "My Trainer";

  chooseTeam(): Species[] {
    // TODO: a belt holds six Pokemon.
    return ["Charmander", "Squirtle", "Bulbasaur"];
  }

  chooseAction({ me }: BattleView): Action {
    // TODO: some moves hit harder than others (see damageOf), and `foe.active` may call for a switch.
    const [move] = me.active.usableMoves();
    return { move: move?.name ?? "struggle" };
  }

  // TODO: override chooseReplacement, to send out a Pokemon that is effective against the foe's.
}
