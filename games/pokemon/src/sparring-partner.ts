import { BELT_SIZE, SPECIES, TrainerBot, type Action, type BattleView, type Species } from "@clanmelee/sdk/pokemon";

const below = (bound: number): number => Math.floor(Math.random() * bound);

/** It varies its team and how often it switches, so that a check meets short battles, long ones and exhausted moves. */
export default class SparringPartner extends TrainerBot {
  readonly name = "Sparring partner";
  readonly #restlessness = [0, 0, 0.3, 1][below(4)]!;

  chooseTeam(): Species[] {
    return Array.from({ length: Math.min(BELT_SIZE, 1 + below(12)) }, () => SPECIES[below(SPECIES.length)]!);
  }

  chooseAction({ me: { active, team } }: BattleView): Action {
    const bench = [...team.keys()].filter((place) => team[place] !== active && !team[place]!.hasFainted());
    if (bench.length > 0 && Math.random() < this.#restlessness) return { switchTo: bench[below(bench.length)]! };
    const moves = active.usableMoves();
    return { move: moves[below(moves.length)]?.name ?? active.move };
  }
}
