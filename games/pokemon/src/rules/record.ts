// A battle as it is stored: the teams and one character a step. The viewer and the terminal play it again.
import {
  Battle,
  createPokemon,
  messageOf,
  quietly,
  SPECIES,
  Trainer,
  withListener,
  type Species,
} from "@clanmelee/sdk/pokemon";

/** A team is a digit for each species. For the steps, see `takeStep`. */
export type BattleRecord = [firstTeam: string, secondTeam: string, steps: string];

export type Pair<T> = readonly [T, T];

const MOVES = "abc";
export const SKIP = "-";

export const attackStep = (move: number): string => MOVES[move]!;
export const encodeTeam = (team: readonly Species[]): string => team.map((name) => SPECIES.indexOf(name)).join("");
const decodeTeam = (digits: string): Species[] => Array.from(digits, (digit) => SPECIES[Number(digit)]!);

/** A battle that advances by recorded steps, which also say which hits were critical. */
export class SteppedBattle {
  readonly battle: Battle;
  #isCritical = false;

  constructor(teams: Pair<string>, names: Pair<string>) {
    const [first, second] = teams.map((team, side) => {
      const trainer = new Trainer(names[side]);
      quietly(() => decodeTeam(team).forEach((species) => trainer.catch(createPokemon(species))));
      return trainer;
    }) as [Trainer, Trainer];
    this.battle = new Battle(first, second, first.team[0]!.name, second.team[0]!.name, () => Number(!this.#isCritical));
  }

  /** This is 0 for the first trainer, and 1 for the second. */
  get sideToAct(): 0 | 1 {
    return this.battle.current === this.battle.sides[0] ? 0 : 1;
  }

  /** This is undefined for a draw, or while the battle lasts. */
  get winningSide(): 0 | 1 | undefined {
    const { winner, sides } = this.battle;
    return winner && (winner === sides[0].trainer ? 0 : 1);
  }

  /** A letter is a move, in capitals if it is critical. A digit is the place to switch to. A dash skips the turn. */
  takeStep(step: string): void {
    const { battle } = this;
    if (step === SKIP) return battle.skipTurn();
    if (step <= "9") return battle.switchTo(Number(step));
    this.#isCritical = step <= "Z";
    battle.fight(battle.current.active.moves[MOVES.indexOf(step.toLowerCase())]!.name);
  }
}

export interface Commentary {
  /** Such as "Turn 3, Misty". */
  heading: string;
  text: string;
}

/** Replays the first `count` steps of a battle, with a line for its opening and for each step. */
export function replay(
  [first, second, steps]: BattleRecord,
  names: Pair<string>,
  count: number = steps.length,
): { stepped: SteppedBattle; commentary: Commentary[] } {
  const messages: string[] = [];
  const commentary: Commentary[] = [];
  const comment = (heading: string): number => commentary.push({ heading, text: messages.splice(0).join(" ") });
  return withListener(
    (event) => messages.push(messageOf(event)),
    () => {
      const stepped = new SteppedBattle([first, second], names);
      comment(`${names[0]} against ${names[1]}`);
      for (const step of steps.slice(0, count)) {
        const heading = `Turn ${stepped.battle.turn}, ${names[stepped.sideToAct]}`;
        stepped.takeStep(step);
        comment(heading);
      }
      return { stepped, commentary };
    },
  );
}
