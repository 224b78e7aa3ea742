import type { Random } from "@clanmelee/engine/random";
import { DIRECTIONS, type Grid } from "@clanmelee/sdk/grid";

/**
 * Returns 1 for each wall and 0 for each floor. The grid's sides must be odd. Its border is wall, every square with odd
 * `x` and `y` is floor, and all floor is connected. `openness` is the share of the inner walls between two such squares
 * that is then removed: 0 leaves one path between any two squares, and 1 leaves only pillars.
 */
export function generateMaze(grid: Grid, random: Random, openness: number): Uint8Array {
  const { width, height } = grid;
  if (width % 2 === 0 || height % 2 === 0 || width < 3 || height < 3) {
    throw new RangeError(`A maze needs odd sides of 3 or more, not ${width} by ${height}.`);
  }
  const walls = new Uint8Array(grid.cells).fill(1);
  const trail = [grid.cellAt({ x: 1 + 2 * random.below(width >> 1), y: 1 + 2 * random.below(height >> 1) })];
  walls[trail[0]!] = 0;
  while (trail.length > 0) {
    const here = trail.at(-1)!;
    const untouched = DIRECTIONS.map((way) => grid.neighbour(grid.neighbour(here, way), way)).filter(
      (beyond) => walls[beyond] === 1,
    );
    if (untouched.length === 0) {
      trail.pop();
      continue;
    }
    const next = untouched[random.below(untouched.length)]!;
    walls[(here + next) / 2] = walls[next] = 0;
    trail.push(next);
  }
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1 + (y % 2); x < width - 1; x += 2) {
      if (random.fraction() < openness) walls[y * width + x] = 0;
    }
  }
  return walls;
}

export function shuffled<Item>(items: ArrayLike<Item>, random: Random): Item[] {
  return random.permutation(items.length).map((index) => items[index]!);
}
