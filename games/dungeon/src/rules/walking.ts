import type { Direction } from "@clanmelee/grid";
import { isOccupied } from "./bombs.ts";
import { enemyOn, tileOf, type Dungeon } from "./dungeon.ts";
import { spend } from "./inventory.ts";
import { destroy } from "./weapons.ts";

function push(dungeon: Dungeon, cell: number, direction: Direction): string | undefined {
  const { boulders } = dungeon;
  const beyond = dungeon.grid.neighbour(cell, direction);
  const tile = tileOf(dungeon, beyond);
  const isTaken = boulders.has(beyond) || isOccupied(dungeon, beyond) || enemyOn(dungeon, beyond) !== undefined;
  if (isTaken || (tile !== "floor" && tile !== "switch" && tile !== "pit")) {
    return "The boulder will not move: it needs empty floor, a switch or a pit behind it.";
  }
  if (tile === "pit") dungeon.tiles = dungeon.tiles.with(beyond, "floor");
  else boulders.set(beyond, boulders.get(cell)!);
  boulders.delete(cell);
  return undefined;
}

function unlock(dungeon: Dungeon, cell: number): string | undefined {
  if (dungeon.hero.hand?.kind !== "key") return "The door is locked. Find a key, and equip it.";
  spend(dungeon.hero);
  dungeon.tiles = dungeon.tiles.with(cell, "open door");
  return undefined;
}

function clearTheWay(dungeon: Dungeon, cell: number, direction: Direction): string | undefined {
  const tile = tileOf(dungeon, cell);
  if (tile === "wall") return `The step ${direction} leads into a wall.`;
  if (dungeon.hero.isHovering) return undefined;
  if (dungeon.boulders.has(cell)) return push(dungeon, cell, direction);
  return tile === "closed door" ? unlock(dungeon, cell) : undefined;
}

/** Returns why the step could not be taken, or nothing. */
export function walk(dungeon: Dungeon, direction: Direction): string | undefined {
  const { hero, items } = dungeon;
  const cell = dungeon.grid.neighbour(hero.cell, direction);
  const obstacle = clearTheWay(dungeon, cell, direction);
  if (obstacle) return obstacle;
  hero.cell = cell;
  hero.heading = direction;

  const enemy = enemyOn(dungeon, cell);
  if (enemy && hero.invisibleTicks > 0) destroy(dungeon, enemy);
  else if (enemy) dungeon.ending = enemy.kind;
  if (tileOf(dungeon, cell) === "pit" && !hero.isHovering) dungeon.ending = "pit";

  const item = items.get(cell);
  if (item && !dungeon.ending) {
    hero.inventory[item]++;
    items.delete(cell);
  }
  return undefined;
}
