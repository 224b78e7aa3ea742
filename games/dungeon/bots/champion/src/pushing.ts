import { DIRECTIONS, turn } from "@clanmelee/sdk/dungeon";
import type { Terrain } from "./terrain.ts";

const MOST_PUSHES = 8;

/** The level after one boulder has been pushed about. */
interface Attempt {
  /** Where the boulder was at first, and where it is. */
  origin: number;
  boulder: number;
  /** The cells stepped on so far. */
  route: number[];
  pushes: number;
}

/** `reach` is the number of cells that can be walked to. */
type Test = (boulder: number, reach: number) => boolean;

/** A breadth-first search over pushes. Returns the cells to step on until the boulder's place passes the test. */
export function planPushes(terrain: Terrain, boulders: number[], isDone: Test): number[] | undefined {
  const { grid, finder, tiles, open, items, start } = terrain;
  const attempts = boulders.map((origin): Attempt => ({ origin, boulder: origin, route: [], pushes: 0 }));
  const seen = new Set<string>();
  for (const { origin, boulder, route, pushes } of attempts) {
    const isFilled = tiles[boulder] === "pit";
    const isFree = (cell: number): boolean => (cell === boulder ? isFilled : open[cell]! || cell === origin);
    finder.search(route.at(-1) ?? start, isFree);
    if (pushes > 0 && isDone(boulder, finder.reached.length)) return route;
    if (isFilled || pushes === MOST_PUSHES) continue;
    for (const direction of DIRECTIONS) {
      const stand = grid.neighbour(boulder, turn(direction, 2));
      const next = grid.neighbour(boulder, direction);
      const takesBoulder = isFree(next) && ["floor", "switch"].includes(tiles[next]!) && !items.includes(next);
      const key = `${origin} ${boulder} ${next}`;
      if (!(finder.distances[stand]! >= 0) || !(takesBoulder || tiles[next] === "pit") || seen.has(key)) continue;
      seen.add(key);
      attempts.push({
        origin,
        boulder: next,
        route: [...route, ...finder.cellsTo(stand), boulder],
        pushes: pushes + 1,
      });
    }
  }
  return undefined;
}
