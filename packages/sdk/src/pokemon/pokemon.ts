import { announce } from "./events.ts";
import { DEFAULT_PP, type Move, type PokemonType, type Stats } from "./stats.ts";

/** A Pokemon of the type "normal". The other types extend it. */
export class Pokemon {
  readonly name: string;
  /** Its health now. */
  hitPoints: number;
  /** The health that it started with. */
  readonly maxHitPoints: number;
  readonly attackDamage: number;
  readonly moves: readonly Move[];

  /** `moves` is the name of its one move, or a list with the signature move first. */
  constructor(name: string, hitPoints: number, attackDamage: number, moves: string | Stats["moves"] = "tackle") {
    if (!(hitPoints > 0 && attackDamage > 0 && moves.length > 0)) {
      throw new RangeError(`${name} needs hit points and attack damage above 0, and at least one move.`);
    }
    this.name = name;
    this.hitPoints = hitPoints;
    this.maxHitPoints = hitPoints;
    this.attackDamage = attackDamage;
    this.moves =
      typeof moves === "string"
        ? [{ name: moves, modifier: 1, pp: DEFAULT_PP }]
        : moves.map((move) => ({ name: move.name, modifier: move.modifier, pp: move.pp }));
  }

  get type(): PokemonType {
    return "normal";
  }

  /** The name of its signature move. */
  get move(): string {
    return this.moves[0]!.name;
  }

  isEffectiveAgainst(_other: Pokemon): boolean {
    return false;
  }

  isWeakTo(_other: Pokemon): boolean {
    return false;
  }

  /** Its health stops at 0. */
  takeDamage(damage: number): void {
    if (!(damage >= 0)) throw new RangeError(`${this.name} cannot take ${damage} damage. Give a number from 0.`);
    this.hitPoints = Math.max(0, this.hitPoints - damage);
  }

  hasFainted(): boolean {
    return this.hitPoints === 0;
  }

  /** The moves that have power points left. */
  usableMoves(): Move[] {
    return this.moves.filter((move) => move.pp > 0);
  }

  /**
   * Spends a power point of the named move, or else of the first usable one, and returns the attack damage times that
   * move's modifier. With no usable move it struggles: it takes its own attack damage, and returns 0.
   */
  useMove(name?: string): number {
    const usable = this.usableMoves();
    if (usable.length === 0) {
      this.takeDamage(this.attackDamage);
      announce({ kind: "struggled", pokemon: this.name, damage: this.attackDamage });
      return 0;
    }
    const move = name === undefined ? usable[0] : usable.find((candidate) => candidate.name === name);
    if (!move) {
      const choices = usable.map((candidate) => candidate.name).join(", ");
      throw new RangeError(`${this.name} cannot use "${name}". Choose a move with power points left: ${choices}.`);
    }
    move.pp -= 1;
    announce({ kind: "used move", pokemon: this.name, move: move.name });
    return this.attackDamage * move.modifier;
  }
}
