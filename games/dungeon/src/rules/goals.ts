import type { Goal } from "@clanmelee/sdk/dungeon";
import type { Dungeon } from "./dungeon.ts";

function bareSwitchesIn({ tiles, boulders }: Dungeon): number {
  let bare = 0;
  for (let cell = 0; cell < tiles.length; cell++) if (tiles[cell] === "switch" && !boulders.has(cell)) bare++;
  return bare;
}

/** How many things a goal still asks for. */
export function leftToDo(dungeon: Dungeon, goal: Goal): number {
  switch (goal) {
    case "enemies":
      return dungeon.enemies.length;
    case "switches":
      return bareSwitchesIn(dungeon);
    case "treasure":
      return [...dungeon.items.values()].filter((item) => item === "treasure").length;
    case "exit":
      return dungeon.tiles[dungeon.hero.cell] === "exit" ? 0 : 1;
  }
}

/** All goals must hold in the same tick, so the exit has to be reached last. */
export const areGoalsMet = (dungeon: Dungeon): boolean => dungeon.goals.every((goal) => leftToDo(dungeon, goal) === 0);
