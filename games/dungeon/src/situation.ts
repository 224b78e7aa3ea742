import { TILES, type Position, type Situation, type Tile } from "@clanmelee/sdk/dungeon";
import type { Dungeon } from "./rules/dungeon.ts";
import type { Run } from "./rules/run.ts";

type StaticView = Pick<Situation, "map" | "exit">;

const staticViews = new WeakMap<readonly Tile[], StaticView>();

function staticViewOf({ tiles, grid }: Dungeon): StaticView {
  if (!staticViews.has(tiles)) {
    const marks = new Map(Object.entries(TILES).map(([mark, tile]) => [tile, mark]));
    const text = tiles.map((tile) => marks.get(tile)).join("");
    const map = Array.from({ length: grid.height }, (_, y) => text.slice(y * grid.width, (y + 1) * grid.width));
    staticViews.set(tiles, { map, exit: tiles.includes("exit") ? grid.positionOf(tiles.indexOf("exit")) : null });
  }
  return staticViews.get(tiles)!;
}

/** What the player sees of the level in play. It shares parts with the run, so a bot gets it as JSON. */
export function situationOf({ dungeon, level, tickLimit }: Run): Situation {
  const { grid, tick, hero } = dungeon;
  const { hand, inventory, swordHits, isHovering, invisibleTicks } = hero;
  const place = <Rest>(cell: number, rest: Rest): Position & Rest => Object.assign(grid.positionOf(cell), rest);
  const { map, exit } = staticViewOf(dungeon);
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
