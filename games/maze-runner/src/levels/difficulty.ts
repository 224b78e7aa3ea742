import type { Size } from "@clanmelee/grid";
import type { Bomb, Gift, MonsterKind } from "@clanmelee/sdk/maze-runner";

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];
export const DIFFICULTY_TITLE = "Difficulty";

export interface Recipe extends Size {
  title: string;
  seconds: number;
  /** The share of inner walls that is removed, which creates loops. */
  openness: number;
  items: Record<Gift | Bomb, number>;
  monsters: Record<MonsterKind, number>;
}

export const RECIPES: Record<Difficulty, Recipe> = {
  easy: {
    title: "Easy",
    width: 21,
    height: 13,
    seconds: 60,
    openness: 0.25,
    items: { coin: 8, health: 3, bullets: 1, armour: 1, "small-bomb": 2, "big-bomb": 1 },
    monsters: { guard: 1, chaser: 1, shooter: 1 },
  },
  medium: {
    title: "Medium",
    width: 33,
    height: 21,
    seconds: 75,
    openness: 0.2,
    items: { coin: 28, health: 7, bullets: 3, armour: 2, "small-bomb": 8, "big-bomb": 4 },
    monsters: { guard: 4, chaser: 5, shooter: 4 },
  },
  hard: {
    title: "Hard",
    width: 49,
    height: 31,
    seconds: 120,
    openness: 0.15,
    items: { coin: 45, health: 14, bullets: 6, armour: 3, "small-bomb": 24, "big-bomb": 14 },
    monsters: { guard: 12, chaser: 14, shooter: 12 },
  },
};

/** For how long a person sees the maze before the first tick. */
export const COUNTDOWN_MS = 3000;
