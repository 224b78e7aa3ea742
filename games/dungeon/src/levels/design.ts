import type { EnemyKind, Goal } from "@clanmelee/sdk/dungeon";

export const GOALS = ["enemies", "switches", "treasure", "exit"] as const satisfies Goal[];
export const ENEMY_KINDS = ["hunter", "strategist", "hound", "coward"] as const satisfies EnemyKind[];
export const MOST_TREASURES = 30;
export const MOST_OF_AN_ENEMY = 5;

/** The labels of a design's numbers. */
export const COUNT_TITLES: Record<"treasures" | EnemyKind, string> = {
  treasures: "Treasures",
  hunter: "Hunters",
  strategist: "Strategists",
  hound: "Hounds",
  coward: "Cowards",
};

/** A custom game. Its map, door and potions are not the designer's to choose. */
export interface Design {
  goals: Goal[];
  treasures: number;
  enemies: Record<EnemyKind, number>;
}

export const FIRST_DESIGN: Design = {
  goals: ["treasure", "exit"],
  treasures: 8,
  enemies: { hunter: 1, strategist: 1, hound: 1, coward: 1 },
};

const isCount = (count: number, most: number): boolean => Number.isInteger(count) && count >= 0 && count <= most;

/** Returns why no level can be made to this design, or undefined if the design is valid. */
export function validateDesign({ goals, treasures, enemies }: Design): string | undefined {
  if (goals.length === 0) return "A game without a goal cannot be won. Choose at least one.";
  if (!isCount(treasures, MOST_TREASURES)) {
    return `The map has room for ${MOST_TREASURES} treasures. Choose a whole number from 0 to ${MOST_TREASURES}.`;
  }
  const crowd = ENEMY_KINDS.find((kind) => !isCount(enemies[kind], MOST_OF_AN_ENEMY));
  if (crowd) {
    return `The map has room for ${MOST_OF_AN_ENEMY} ${crowd}s. Choose a whole number from 0 to ${MOST_OF_AN_ENEMY}.`;
  }
  if (goals.includes("treasure") && treasures === 0) {
    return "The goal is to collect all treasure, but there is none. Add a treasure, or drop that goal.";
  }
  if (goals.includes("enemies") && ENEMY_KINDS.every((kind) => enemies[kind] === 0)) {
    return "The goal is to destroy all enemies, but there are none. Add an enemy, or drop that goal.";
  }
  return undefined;
}
