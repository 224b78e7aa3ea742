import type { Pokemon, PokemonType } from "@clanmelee/sdk/pokemon";
import type { ReactNode } from "react";

/** A flame, a drop, a leaf and a pebble. */
const BODIES: Record<PokemonType, string> = {
  fire: "M25 2c1 9 9 12 11 7 5 6 7 13 7 19 0 11-8 18-19 18S5 39 5 29c0-6 3-11 7-15 0 4 2 6 4 6-1-8 3-14 9-18z",
  water: "M24 2c7 10 18 18 18 28 0 10-8 16-18 16S6 40 6 30C6 20 17 12 24 2z",
  grass: "M44 3c3 24-2 41-21 41-4 0-8-1-10-3l-6 6-3-3 5-6c-3-3-4-7-4-11C5 9 26 9 44 3z",
  normal: "M16 12l16-2 12 13-1 16-11 7H13L4 37V23z",
};

export function Creature({ pokemon }: { pokemon: Pokemon }): ReactNode {
  const isOut = pokemon.hasFainted();
  return (
    <svg className={`creature ${pokemon.type}${isOut ? " fainted" : ""}`} viewBox="0 0 48 48" aria-hidden>
      <path d={BODIES[pokemon.type]} fill="currentColor" />
      <path className="face" d={isOut ? "M16 26l5 5m0-5l-5 5M27 26l5 5m0-5l-5 5" : "M19 26v4M29 26v4M20 36q4 3 8 0"} />
    </svg>
  );
}
