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

/** A search asks for thousands of tiles in a tick, and an array answers several times sooner than `TILES`. */
const TILES_BY_CODE = Array.from({ length: 128 }, (_, code) => TILES[String.fromCharCode(code)] ?? "wall");

/** Everything off the map is wall. */
export function tileAt(situation: Situation, square: Position): Tile {
  const map = situation?.map;
  if (!map || square?.x === undefined)
    throw new TypeError("tileAt and isOpen need the situation and then a square, such as { x: 2, y: 3 }.");
  const { x, y } = square;
  const row = y >= 0 && y < map.length ? map[y] : undefined;
  return row !== undefined && x >= 0 && x < row.length ? TILES_BY_CODE[row.charCodeAt(x)]! : "wall";
}

export function hasBoulder({ boulders }: Situation, { x, y }: Position): boolean {
  for (const boulder of boulders) if (boulder.x === x && boulder.y === y) return true;
  return false;
}

/** Whether you can step onto a square without a push, a key or a fall. It does not look for enemies or bombs. */
export function isOpen(situation: Situation, square: Position): boolean {
  const tile = tileAt(situation, square);
  if (tile === "wall") return false;
  return situation.me.isHovering || (tile !== "pit" && tile !== "closed door" && !hasBoulder(situation, square));
}
