import type { Situation } from "@clanmelee/sdk/dungeon";
import { planPushes } from "./pushing.ts";
import { Terrain } from "./terrain.ts";

/** Filling any pit frees two cells: the pit's and the boulder's. */
const FREED_BY_ANY_PIT = 2;

/** The cells to step on for the most pressing job that can be done. */
export function planRoute(situation: Situation): number[] | undefined {
  const { goals, me, enemies } = situation;
  const terrain = new Terrain(situation);
  const { grid, finder, tiles, open, boulders, items } = terrain;
  finder.search(terrain.start, (cell) => open[cell]!);
  const reached = Array.from(finder.reached);

  const isBareSwitch = (cell: number): boolean => tiles[cell] === "switch" && !boulders.includes(cell);
  const mustPush = goals.includes("switches") && tiles.some((_, cell) => isBareSwitch(cell));
  const prey = goals.includes("enemies") ? enemies.map((enemy) => grid.cellAt(enemy)) : [];
  const mustCollect = goals.includes("treasure") && situation.items.some(({ kind }) => kind === "treasure");
  const mayLeave = !mustPush && prey.length === 0 && !mustCollect;
  const hasKey = me.inventory.key > 0 || me.hand?.kind === "key";
  const loose = boulders.filter((cell) => tiles[cell] !== "switch");

  return (
    terrain.routeTo((cell) => items.includes(cell)) ??
    terrain.routeTo((cell) => mayLeave && tiles[cell] === "exit") ??
    // One step at a time, since they move.
    terrain.routeTo((cell) => prey.includes(cell))?.slice(0, 1) ??
    terrain.routeTo((cell) => hasKey && !open[cell] && tiles[cell] === "closed door") ??
    planPushes(terrain, loose, (_, reach) => reach > reached.length + FREED_BY_ANY_PIT) ??
    (mustPush ? planPushes(terrain, loose, isBareSwitch) : undefined)
  );
}
