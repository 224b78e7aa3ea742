import { announce } from "./events.ts";
import type { Pokemon } from "./pokemon.ts";

/** Holds at most one Pokemon. */
export class Pokeball {
  #pokemon: Pokemon | undefined;

  /** What is inside, without sending it out. */
  get pokemon(): Pokemon | undefined {
    return this.#pokemon;
  }

  /** Sends out the Pokemon inside, which keeps its place in the ball. */
  throw(): Pokemon | undefined;
  /** Catches this Pokemon, unless the ball is full. Says whether it did. */
  throw(wild: Pokemon): boolean;
  throw(wild?: Pokemon): Pokemon | boolean | undefined {
    const held = this.#pokemon;
    if (!wild) {
      announce(held ? { kind: "sent out", pokemon: held.name } : { kind: "ball empty" });
      return held;
    }
    this.#pokemon ??= wild;
    announce({ kind: held ? "ball full" : "caught", pokemon: this.#pokemon.name });
    return !held;
  }

  isEmpty(): boolean {
    return !this.#pokemon;
  }

  /** The name of the Pokemon inside, or "empty ...". */
  contains(): string {
    return this.#pokemon?.name ?? "empty ...";
  }
}
