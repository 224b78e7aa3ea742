import { TILES, type Position, type Situation, type Tile } from "@clanmelee/sdk/dungeon";
import type { Dungeon } from "./rules/dungeon.ts";
import type { Run } from "./rules/run.ts";

type Scenery = Pick<Situation, "map" | "exit">;

const sceneries = new WeakMap<readonly Tile[], Scenery>();

function sceneryOf({ tiles, grid }: Dungeon): Scenery {
  if (!sceneries.has(tiles)) {
    const marks = new Map(Object.entries(TILES).map(([mark, tile]) => [tile, mark]));
    const text = tiles.map((tile) => marks.get(tile)).join("");
    const map = Array.from({ length: grid.height }, (_, y) => text.slice(y * grid.width, (y + 1) * grid.width));
    sceneries.set(tiles, { map, exit: tiles.includes("exit") ? grid.positionOf(tiles.indexOf("exit")) : null });
  }
  return sceneries.get(tiles)!;
}

/** What the player sees of the level in play. It shares parts with the run, so a bot gets it as JSON. */
export function situationOf({ dungeon, level, tickLimit }: Run): Situation {
  const { grid, tick, hero } = dungeon;
  const { hand, inventory, swordHits, isHovering, invisibleTicks } = hero;
  const place = <Rest>(cell: number, rest: Rest): Position & Rest => Object.assign(grid.positionOf(cell), rest);
  const { map, exit } = sceneryOf(dungeon);
  return {
    level,
    tick,
    ticksLeft: tickLimit - tick,
    goals: [...dungeon.goals],
    width: grid.width,
    height: grid.height,
    map,
    exit,
    me: place(hero.cell, { hand, inventory, swordHits, isHovering, invisibleTicks }),
    boulders: [...dungeon.boulders.keys()].map((cell) => grid.positionOf(cell)),
    items: [...dungeon.items].map(([cell, kind]) => place(cell, { kind })),
    enemies: dungeon.enemies.map(({ cell, kind }) => place(cell, { kind })),
    litBombs: dungeon.litBombs.map(({ cell, fuse }) => place(cell, { fuse })),
  };
}
