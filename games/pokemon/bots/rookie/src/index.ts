import { BELT_SIZE, SPECIES, TrainerBot, type Action, type BattleView, type Species } from "@clanmelee/sdk/pokemon";

const anyOf = <T>(items: readonly T[]): T | undefined => items[Math.floor(Math.random() * items.length)];

export default class Rookie extends TrainerBot {
  readonly name = "Rookie";

  chooseTeam(): Species[] {
    return Array.from({ length: BELT_SIZE }, () => anyOf(SPECIES)!);
  }

  chooseAction({ me }: BattleView): Action {
    return { move: anyOf(me.active.usableMoves())?.name ?? "struggle" };
  }
}
