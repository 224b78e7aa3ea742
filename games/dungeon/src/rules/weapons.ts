import { DIRECTIONS, type Direction } from "@clanmelee/grid";
import { enemyOn, isGround, tileOf, type Dungeon, type Enemy } from "./dungeon.ts";
import { spend } from "./inventory.ts";

type Weapon = "sword" | "arrow";

/** The reach in squares of a weapon that is used on purpose. An automatic strike reaches one square. */
export const REACH: Record<Weapon, number> = { sword: 2, arrow: Infinity };

export function weaponOf({ hero: { hand } }: Dungeon): Weapon | undefined {
  return hand?.kind === "sword" || hand?.kind === "arrow" ? hand.kind : undefined;
}

export function destroy(dungeon: Dungeon, enemy: Enemy): void {
  dungeon.enemies = dungeon.enemies.filter((other) => other !== enemy);
  dungeon.flashes.push({ kind: "kill", cell: enemy.cell });
}

/** Finds the nearest enemy in a straight line. Blows pass over pits. In a tie, the `preferred` direction wins. */
export function targetWithin(dungeon: Dungeon, reach: number, preferred?: Direction): Enemy | undefined {
  let nearest: Enemy | undefined;
  let limit = reach;
  for (const direction of preferred ? [preferred, ...DIRECTIONS] : DIRECTIONS) {
    let { cell } = dungeon.hero;
    for (let distance = 1; distance <= limit; distance++) {
      cell = dungeon.grid.neighbour(cell, direction);
      if (!isGround(dungeon, cell) && tileOf(dungeon, cell) !== "pit") break;
      const enemy = enemyOn(dungeon, cell);
      if (enemy) [nearest, limit] = [enemy, distance - 1];
    }
  }
  return nearest;
}

/** Returns whether there was both a weapon and a target. */
export function strike(dungeon: Dungeon, reach: number, preferred?: Direction): boolean {
  const weapon = weaponOf(dungeon);
  const target = weapon && targetWithin(dungeon, reach, preferred);
  if (!target) return false;
  dungeon.flashes.push({ kind: weapon, cell: target.cell, from: dungeon.hero.cell });
  destroy(dungeon, target);
  spend(dungeon.hero);
  return true;
}
