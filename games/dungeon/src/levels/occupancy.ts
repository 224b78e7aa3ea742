import type { Random } from "@clanmelee/engine/random";
import { DIRECTIONS, shuffled, turn, type Direction } from "@clanmelee/grid";
import { finderFor } from "../rules/dungeon.ts";
import type { FloorPlan } from "./floor-plan.ts";

/** Go to the cell, and then push or unlock in the direction, if there is one. */
export interface Waypoint {
  cell: number;
  direction?: Direction;
}

const MOST_PUSHES = 6;

/** Tracks which cells of a floor plan are in use while things are placed on it. */
export class Occupancy {
  /** The cells that are reserved. */
  readonly taken = new Set<number>();
  /** The reserved cells that may block the way, at the start or later. Gates do not count, since they get opened. */
  readonly #blocked = new Set<number>();
  readonly #plan: FloorPlan;
  readonly #random: Random;

  constructor(plan: FloorPlan, random: Random) {
    this.#plan = plan;
    this.#random = random;
  }

  block(cell: number): void {
    this.taken.add(cell);
    this.#blocked.add(cell);
  }

  /** Returns the cells that can be reached from `start` without passing the barriers, nearest first. */
  locateDatabase(start: number, ...barriers: number[]): number[] {
    const { grid, tiles } = this.#plan;
    const finder = finderFor(grid);
    finder.search(start, (cell) => tiles[cell] !== "wall" && !this.#blocked.has(cell) && !barriers.includes(cell));
    return Array.from(finder.reached);
  }

  /** Reserves one of the cells at random. */
  claim(cells: readonly number[], isFit: (cell: number) => boolean = () => true): number | undefined {
    const claimed = shuffled(cells, this.#random).find((cell) => !this.taken.has(cell) && isFit(cell));
    if (claimed !== undefined) this.taken.add(claimed);
    return claimed;
  }

  /** Whether an obstacle here would leave every other cell within reach, whichever gates are open. */
  isOutOfTheWay(cell: number): boolean {
    const { grid, tiles, gates, way } = this.#plan;
    const [first, ...others] = grid
      .neighbours(cell)
      .filter((next) => tiles[next] !== "wall" && !this.#blocked.has(next));
    if (first === undefined || gates.some(({ at }) => grid.directionBetween(cell, way[at]!))) return false;
    const around = this.locateDatabase(first, cell);
    return others.every((other) => around.includes(other));
  }

  /** Pulls a boulder away from its target, and returns where it ends up and the pushes that bring it back. */
  pullBoulderFrom(target: number): { start: number; pushes: Waypoint[] } | undefined {
    const { grid, way } = this.#plan;
    const trail = [target];
    const pushes: Waypoint[] = [];
    while (pushes.length < MOST_PUSHES) {
      const here = trail.at(-1)!;
      const pull = shuffled(DIRECTIONS, this.#random).find((direction) => {
        const next = grid.neighbour(here, direction);
        if (this.#plan.tiles[next] !== "floor" || this.taken.has(next) || trail.includes(next)) return false;
        return this.locateDatabase(way[0]!, next, target).includes(grid.neighbour(next, direction));
      });
      if (!pull) break;
      trail.push(grid.neighbour(here, pull));
      pushes.push({ cell: grid.neighbour(trail.at(-1)!, pull), direction: turn(pull, 2) });
    }
    const length = trail.findLastIndex((cell, index) => index > 0 && this.isOutOfTheWay(cell));
    if (length < 0) return undefined;
    const needed = pushes.slice(0, length).reverse();
    for (const cell of [...trail.slice(0, length), ...needed.map((push) => push.cell)]) this.taken.add(cell);
    this.block(trail[length]!);
    return { start: trail[length]!, pushes: needed };
  }
}
