import { announce } from "./events.ts";
import { Pokeball } from "./pokeball.ts";
import type { Pokemon } from "./pokemon.ts";
import { BELT_SIZE } from "./stats.ts";

/** Someone who carries six Pokeballs. */
export class Trainer {
  readonly name: string;
  readonly belt: readonly Pokeball[];

  constructor(name: string = "Trainer") {
    this.name = name;
    const belt: Pokeball[] = [];
    while (belt.length < BELT_SIZE) belt.push(new Pokeball());
    this.belt = belt;
  }

  /** The Pokemon on the belt, in its order. */
  get team(): Pokemon[] {
    return this.belt.map((ball) => ball.pokemon).filter((pokemon) => pokemon !== undefined);
  }

  /** Throws the first empty Pokeball at it. A full belt refuses, and returns false. */
  catch(pokemon: Pokemon): boolean {
    const ball = this.belt.find((candidate) => candidate.isEmpty());
    if (!ball) announce({ kind: "belt full", trainer: this.name, pokemon: pokemon.name });
    return ball?.throw(pokemon) ?? false;
  }

  /** Sends out the Pokemon of this name. Of several, it takes the first that can still fight. */
  getPokemon(name: string): Pokemon | undefined {
    const balls = this.belt.filter((ball) => ball.pokemon?.name === name);
    if (balls.length === 0) announce({ kind: "not on belt", trainer: this.name, pokemon: name });
    return (balls.find((ball) => !ball.pokemon!.hasFainted()) ?? balls[0])?.throw();
  }
}
