import { DIRECTIONS, distanceBetween } from "@clanmelee/grid";
import { enemyOn, finderFor, isGround, type Dungeon, type Enemy } from "./dungeon.ts";

/** How enemies stand towards one square, for one tick. One search serves them all. */
export class Bearings {
  readonly #dungeon: Dungeon;
  readonly #aim: number;
  /** For each enemy that has a way: its length, and the squares that it can begin with. */
  readonly #ways = new Map<Enemy, { steps: number; starts: number[] }>();

  constructor(dungeon: Dungeon, aim: number, avoided: number = -1) {
    const { grid, enemies } = dungeon;
    this.#dungeon = dungeon;
    this.#aim = aim;
    const finder = finderFor(grid);
    const { distances } = finder;
    let found = 0;
    const hasFoundAll = (): boolean => {
      while (found < enemies.length && distances[enemies[found]!.cell]! >= 0) found++;
      return found === enemies.length;
    };
    finder.search(aim, (cell) => cell !== avoided && isGround(dungeon, cell), hasFoundAll);
    for (const enemy of enemies) {
      const steps = distances[enemy.cell]!;
      if (steps < 0) continue;
      const starts = steps === 0 ? [] : grid.neighbours(enemy.cell).filter((cell) => distances[cell] === steps - 1);
      this.#ways.set(enemy, { steps, starts });
    }
  }

  /** Infinity if it has no way there. */
  stepsOf(enemy: Enemy): number {
    return this.#ways.get(enemy)?.steps ?? Infinity;
  }

  /** The most direct free square beside the enemy. Where there is no way, it goes by the straight distance. */
  step(enemy: Enemy, sense: "nearer" | "farther"): number | undefined {
    const dungeon = this.#dungeon;
    const { grid, hero } = dungeon;
    const target = grid.positionOf(this.#aim);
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
