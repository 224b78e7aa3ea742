import { Pokemon } from "./pokemon.ts";
import type { PokemonType } from "./stats.ts";

/** Strong against grass, and weak to water. */
export class FirePokemon extends Pokemon {
  override get type(): PokemonType {
    return "fire";
  }

  override isEffectiveAgainst(other: Pokemon): boolean {
    return other.type === "grass";
  }

  override isWeakTo(other: Pokemon): boolean {
    return other.type === "water";
  }
}

/** Strong against fire, and weak to grass. */
export class WaterPokemon extends Pokemon {
  override get type(): PokemonType {
    return "water";
  }

  override isEffectiveAgainst(other: Pokemon): boolean {
    return other.type === "fire";
  }

  override isWeakTo(other: Pokemon): boolean {
    return other.type === "grass";
  }
}

/** Strong against water, and weak to fire. */
export class GrassPokemon extends Pokemon {
  override get type(): PokemonType {
    return "grass";
  }

  override isEffectiveAgainst(other: Pokemon): boolean {
    return other.type === "water";
  }

  override isWeakTo(other: Pokemon): boolean {
    return other.type === "fire";
  }
}
