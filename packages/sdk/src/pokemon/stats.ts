export type PokemonType = "normal" | "fire" | "water" | "grass";

export interface Move {
  readonly name: string;
  /** The Pokemon's attack damage is multiplied by this. */
  readonly modifier: number;
  /** Power points: how many more times the move can be used. */
  pp: number;
}

export interface Stats {
  readonly hitPoints: number;
  readonly attackDamage: number;
  /** The signature move comes first. */
  readonly moves: readonly Readonly<Move>[];
}

/** What each species starts a battle with. */
export const STATS = {
  Charmander: {
    hitPoints: 44,
    attackDamage: 14,
    moves: [
      { name: "ember", modifier: 1, pp: 3 },
      { name: "flamethrower", modifier: 1.5, pp: 1 },
      { name: "scratch", modifier: 0.75, pp: 4 },
    ],
  },
  Squirtle: {
    hitPoints: 52,
    attackDamage: 11,
    moves: [
      { name: "water gun", modifier: 1, pp: 4 },
      { name: "hydro pump", modifier: 2, pp: 1 },
      { name: "bubble", modifier: 0.75, pp: 4 },
    ],
  },
  Bulbasaur: {
    hitPoints: 49,
    attackDamage: 12,
    moves: [
      { name: "vine whip", modifier: 1, pp: 3 },
      { name: "razor leaf", modifier: 1.25, pp: 3 },
      { name: "tackle", modifier: 0.75, pp: 3 },
    ],
  },
  Rattata: {
    hitPoints: 39,
    attackDamage: 15,
    moves: [
      { name: "tackle", modifier: 1, pp: 2 },
      { name: "hyper fang", modifier: 1.5, pp: 1 },
      { name: "quick attack", modifier: 0.5, pp: 3 },
    ],
  },
} as const satisfies Record<string, Stats>;

export type Species = keyof typeof STATS;

/** The names of the four species. */
export const SPECIES = Object.keys(STATS) as readonly Species[];

/** The power points of a move that is given by its name alone. */
export const DEFAULT_PP = 20;
export const BELT_SIZE = 6;
/** After this many turns, counting both trainers', the larger share of health left wins. */
export const MAX_TURNS = 200;
export const CRITICAL_CHANCE = 1 / 16;
export const CRITICAL_MULTIPLIER = 3;
