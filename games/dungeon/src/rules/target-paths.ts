import { DIRECTIONS, distanceBetween } from "@clanmelee/grid";
import { enemyOn, finderFor, isGround, type Dungeon, type Enemy } from "./dungeon.ts";

/** The shortest paths from the enemies to one target square, for one tick. One search serves them all. */
export class TargetPaths {
  readonly #dungeon: Dungeon;
  readonly #targetCell: number;
  /** For each enemy that has a path, this holds its length and the squares that it can begin with. */
  readonly #ways = new Map<Enemy, { steps: number; starts: number[] }>();

  constructor(dungeon: Dungeon, targetCell: number, avoided: number = -1) {
    const { grid, enemies } = dungeon;
    this.#dungeon = dungeon;
    this.#targetCell = targetCell;
    const finder = finderFor(grid);
    const { distances } = finder;
    let found = 0;
    const hasFoundAll = (): boolean => {
      while (found < enemies.length && distances[enemies[found]!.cell]! >= 0) found++;
      return found === enemies.length;
    };
    finder.search(targetCell, (cell) => cell !== avoided && isGround(dungeon, cell), hasFoundAll);
    for (const enemy of enemies) {
      const steps = distances[enemy.cell]!;
      if (steps < 0) continue;
      const starts = steps === 0 ? [] : grid.neighbours(enemy.cell).filter((cell) => distances[cell] === steps - 1);
      this.#ways.set(enemy, { steps, starts });
    }
  }

  /** Returns Infinity if the enemy has no path to the target. */
  stepsOf(enemy: Enemy): number {
    return this.#ways.get(enemy)?.steps ?? Infinity;
  }

  /** Returns the most direct free square beside the enemy. Without a path, it goes by the straight distance. */
  step(enemy: Enemy, sense: "nearer" | "farther"): number | undefined {
    const dungeon = this.#dungeon;
    const { grid, hero } = dungeon;
    const target = grid.positionOf(this.#targetCell);
    const straight = (cell: number): number => distanceBetween(grid.positionOf(cell), target);
    const way = this.#ways.get(enemy);
    const wantsNearer = sense === "nearer";
    let best: number | undefined;
    for (const direction of DIRECTIONS) {
      const cell = grid.neighbour(enemy.cell, direction);
      // A hovering hero is within reach even above a pit or a boulder.
      if ((cell !== hero.cell && !isGround(dungeon, cell)) || enemyOn(dungeon, cell)) continue;
      const isStraighter = straight(cell) < straight(enemy.cell);
      if ((way?.starts.includes(cell) ?? isStraighter) !== wantsNearer) continue;
      if (isStraighter === wantsNearer) return cell;
      best ??= cell;
    }
    return best;
  }
}
