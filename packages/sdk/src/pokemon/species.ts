import { Pokemon } from "./pokemon.ts";
import { SPECIES, STATS, type Species } from "./stats.ts";
import { FirePokemon, GrassPokemon, WaterPokemon } from "./types.ts";

export class Charmander extends FirePokemon {
  constructor(
    name: string = "Charmander",
    hitPoints: number = STATS.Charmander.hitPoints,
    attackDamage: number = STATS.Charmander.attackDamage,
  ) {
    super(name, hitPoints, attackDamage, STATS.Charmander.moves);
  }
}

export class Squirtle extends WaterPokemon {
  constructor(
    name: string = "Squirtle",
    hitPoints: number = STATS.Squirtle.hitPoints,
    attackDamage: number = STATS.Squirtle.attackDamage,
  ) {
    super(name, hitPoints, attackDamage, STATS.Squirtle.moves);
  }
}

export class Bulbasaur extends GrassPokemon {
  constructor(
    name: string = "Bulbasaur",
    hitPoints: number = STATS.Bulbasaur.hitPoints,
    attackDamage: number = STATS.Bulbasaur.attackDamage,
  ) {
    super(name, hitPoints, attackDamage, STATS.Bulbasaur.moves);
  }
}

export class Rattata extends Pokemon {
  constructor(
    name: string = "Rattata",
    hitPoints: number = STATS.Rattata.hitPoints,
    attackDamage: number = STATS.Rattata.attackDamage,
  ) {
    super(name, hitPoints, attackDamage, STATS.Rattata.moves);
  }
}

const CLASSES = { Charmander, Squirtle, Bulbasaur, Rattata };

/** A fresh Pokemon of this species, which is also its name. */
export function createPokemon(species: Species): Pokemon {
  const Class = CLASSES[species];
  if (!Class) throw new RangeError(`${JSON.stringify(species)} is no species. Choose from: ${SPECIES.join(", ")}.`);
  return new Class();
}
