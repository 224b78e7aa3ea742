import { TrainerBot, type Action, type BattleView, type Species } from "@clanmelee/sdk/pokemon";

export default class MyTrainer extends TrainerBot {
  readonly name = "My Trainer";

  chooseTeam(): Species[] {
    // TODO: a belt holds six Pokemon.
    return ["Charmander", "Squirtle", "Bulbasaur"];
  }

  chooseAction({ me }: BattleView): Action {
    // TODO: some moves hit harder than others (see damageOf), and the foe may call for a switch:
    // write `{ me, foe }` above, and look at `foe.active`.
    const [move] = me.active.usableMoves();
    return { move: move?.name ?? "struggle" };
  }

  // TODO: override chooseReplacement, to send out a Pokemon that is effective against the foe's.
}
