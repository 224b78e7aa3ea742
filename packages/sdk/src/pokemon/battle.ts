import { effectivenessOf, roundDamage } from "./damage.ts";
import { announce } from "./events.ts";
import type { Pokemon } from "./pokemon.ts";
import { CRITICAL_CHANCE, MAX_TURNS } from "./stats.ts";
import type { Trainer } from "./trainer.ts";

/** One trainer's part in a battle. */
export interface Side {
  readonly trainer: Trainer;
  readonly team: readonly Pokemon[];
  /** The Pokemon that is out. */
  active: Pokemon;
  /** Those that have been out, in the order of their first appearance. */
  readonly revealed: Pokemon[];
}

function enter(trainer: Trainer, name: string): Side {
  const active = trainer.getPokemon(name);
  if (!active || active.hasFainted()) throw new RangeError(`${trainer.name} has no ${name} that can fight.`);
  return { trainer, team: trainer.team, active, revealed: [active] };
}

const totalOf = ({ team }: Side, figure: "hitPoints" | "maxHitPoints"): number =>
  team.reduce((sum, pokemon) => sum + pokemon[figure], 0);

/** Two trainers take turns, until one has no Pokemon that can fight. */
export class Battle {
  /** The first trainer has the first turn. */
  readonly sides: readonly [Side, Side];
  readonly #random: () => number;
  #turn = 1;
  #isOver = false;
  #winner: Trainer | undefined;

  /** Sends out the two named Pokemon. `random` decides critical hits, and works like `Math.random`. */
  constructor(
    first: Trainer,
    second: Trainer,
    firstPokemon: string,
    secondPokemon: string,
    random: () => number = Math.random,
  ) {
    if (first === second) throw new RangeError(`${first.name} needs another trainer to battle.`);
    this.sides = [enter(first, firstPokemon), enter(second, secondPokemon)];
    this.#random = random;
  }

  /** From 1. Each attack or switch is one turn. */
  get turn(): number {
    return this.#turn;
  }

  get isOver(): boolean {
    return this.#isOver;
  }

  /** Undefined while the battle lasts, and after a draw. */
  get winner(): Trainer | undefined {
    return this.#winner;
  }

  /** Who acts next: whoever must replace a fainted Pokemon, or else whoever has the turn. */
  get current(): Side {
    const [first, second] = this.sides;
    if (first.active.hasFainted()) return first;
    return second.active.hasFainted() || this.#turn % 2 === 0 ? second : first;
  }

  get waiting(): Side {
    return this.sides[this.current === this.sides[0] ? 1 : 0];
  }

  /** The Pokemon whose turn it is attacks with the named move, or else with its first usable one. */
  fight(move?: string): void {
    this.#assertTurn();
    const attacker = this.current.active;
    const defender = this.waiting.active;
    const power = attacker.useMove(move);
    if (power > 0) {
      const effectiveness = effectivenessOf(attacker, defender);
      const isCritical = this.#random() < CRITICAL_CHANCE;
      const damage = roundDamage(power, effectiveness, isCritical);
      defender.takeDamage(damage);
      announce({ kind: "hit", pokemon: defender.name, damage, effectiveness, isCritical });
    }
    this.#endTurn();
  }

  /** Whether the trainer who acts next could send out the Pokemon at this place in the team, from 0. */
  canSwitchTo(place: number): boolean {
    const { team, active } = this.current;
    const pokemon = team[place];
    return !this.#isOver && pokemon !== undefined && pokemon !== active && !pokemon.hasFainted();
  }

  /** Sends out another Pokemon, given by its name or place. That ends the turn, unless it replaces a fainted one. */
  switchTo(choice: string | number): void {
    const side = this.current;
    const pokemon = side.team.find(
      ({ name }, place) => (choice === name || choice === place) && this.canSwitchTo(place),
    );
    if (!pokemon) throw new RangeError(`${side.trainer.name} cannot send out ${choice} now.`);
    const isFree = side.active.hasFainted();
    side.active = side.trainer.belt.find((ball) => ball.pokemon === pokemon)!.throw()!;
    if (!side.revealed.includes(pokemon)) side.revealed.push(pokemon);
    if (!isFree) this.#endTurn();
  }

  /** Gives the turn away, which is what an illegal move costs a bot. */
  skipTurn(): void {
    this.#assertTurn();
    announce({ kind: "skipped", trainer: this.current.trainer.name });
    this.#endTurn();
  }

  #assertTurn(): void {
    if (this.#isOver) throw new RangeError("The battle is over.");
    const { trainer, active } = this.current;
    if (active.hasFainted()) throw new RangeError(`${trainer.name} must first replace ${active.name}. Use switchTo.`);
  }

  #endTurn(): void {
    const hurt = this.current;
    if (hurt.active.hasFainted()) {
      announce({ kind: "fainted", pokemon: hurt.active.name });
      if (totalOf(hurt, "hitPoints") === 0) return this.#finish(this.waiting);
    }
    if (this.#turn < MAX_TURNS) this.#turn++;
    else this.#judge();
  }

  #judge(): void {
    const [first, second] = this.sides;
    announce({ kind: "out of turns" });
    // Cross-multiplied, so that equal shares are found equal.
    const lead =
      totalOf(first, "hitPoints") * totalOf(second, "maxHitPoints") -
      totalOf(second, "hitPoints") * totalOf(first, "maxHitPoints");
    this.#finish(lead === 0 ? undefined : lead > 0 ? first : second);
  }

  #finish(winner: Side | undefined): void {
    this.#isOver = true;
    this.#winner = winner?.trainer;
    announce(winner ? { kind: "won", trainer: winner.trainer.name } : { kind: "drawn" });
  }
}
