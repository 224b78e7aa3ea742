import type { Goal } from "@clanmelee/sdk/dungeon";
import type { Dungeon } from "./dungeon.ts";

export const cellsWith = ({ tiles }: Dungeon, wanted: "switch" | "exit"): number[] =>
  [...tiles.keys()].filter((cell) => tiles[cell] === wanted);

/** How many things a goal still asks for. */
export function leftToDo(dungeon: Dungeon, goal: Goal): number {
  switch (goal) {
    case "enemies":
      return dungeon.enemies.length;
    case "switches":
      return cellsWith(dungeon, "switch").filter((cell) => !dungeon.boulders.has(cell)).length;
    case "treasure":
      return [...dungeon.items.values()].filter((item) => item === "treasure").length;
    case "exit":
      return dungeon.tiles[dungeon.hero.cell] === "exit" ? 0 : 1;
  }
}

/** They must hold in the same tick, which makes the exit the last. */
export const areGoalsMet = (dungeon: Dungeon): boolean => dungeon.goals.every((goal) => leftToDo(dungeon, goal) === 0);
