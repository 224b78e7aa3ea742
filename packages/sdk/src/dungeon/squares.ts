import type { Position } from "../grid/index.ts";
import type { Situation, Tile } from "./situation.ts";

/** The characters of `Situation.map`. */
export const TILES: Readonly<Record<string, Tile>> = {
  ".": "floor",
  "#": "wall",
  O: "pit",
  _: "switch",
  D: "closed door",
  "/": "open door",
  X: "exit",
};

/** Everything off the map is wall. */
export function tileAt({ map }: Situation, { x, y }: Position): Tile {
  return TILES[map[y]?.[x] ?? "#"]!;
}

export function hasBoulder({ boulders }: Situation, { x, y }: Position): boolean {
  return boulders.some((boulder) => boulder.x === x && boulder.y === y);
}

/** Whether you can step onto a square without a push, a key or a fall. It does not look for enemies or bombs. */
export function isOpen(situation: Situation, square: Position): boolean {
  const tile = tileAt(situation, square);
  if (tile === "wall") return false;
  return situation.me.isHovering || (tile !== "pit" && tile !== "closed door" && !hasBoulder(situation, square));
}
