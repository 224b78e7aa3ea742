import type { Direction, Position } from "./directions.ts";
import { Grid, type Size } from "./grid.ts";

/** A breadth-first search that can be run again and again without using new memory. Each run replaces the last. */
export class PathFinder {
  readonly grid: Grid;
  /** The steps from the start to each cell, or -1 where the search did not get. */
  readonly distances: Int32Array;
  private readonly cameFrom: Int32Array;
  private readonly queue: Int32Array;
  private queued = 0;

  constructor(size: Size) {
    this.grid = new Grid(size);
    this.distances = new Int32Array(this.grid.cells).fill(-1);
    this.cameFrom = new Int32Array(this.grid.cells);
    this.queue = new Int32Array(this.grid.cells);
  }

  /** The cells that the last search got to, nearest first. */
  get reached(): Int32Array {
    return this.queue.subarray(0, this.queued);
  }

  /** Spreads out from `start`, and returns the nearest cell that `isGoal`, or -1 after visiting all that it can. */
  search(start: number, canEnter: (cell: number, from: number) => boolean, isGoal?: (cell: number) => boolean): number {
    const { distances, cameFrom, queue } = this;
    const { width, cells } = this.grid;
    for (let index = 0; index < this.queued; index++) distances[queue[index]!] = -1;
    distances[start] = 0;
    queue[0] = start;
    this.queued = 1;
    for (let head = 0; head < this.queued; head++) {
      const cell = queue[head]!;
      if (isGoal?.(cell)) return cell;
      const x = cell % width;
      // One loop, and not four calls: the compiler would copy the whole of `canEnter` into each, anew in every round.
      for (let side = 0; side < 4; side++) {
        const next = side === 0 ? cell - width : side === 1 ? cell + 1 : side === 2 ? cell + width : cell - 1;
        const isOnMap = side === 1 ? x + 1 < width : side === 3 ? x > 0 : next >= 0 && next < cells;
        if (!isOnMap || distances[next] !== -1 || !canEnter(next, cell)) continue;
        distances[next] = distances[cell]! + 1;
        cameFrom[next] = cell;
        queue[this.queued++] = next;
      }
    }
    return -1;
  }

  /** The cells of a shortest way to one that the last search got to, without the start. */
  cellsTo(goal: number): number[] {
    const way: number[] = [];
    for (let cell = goal; this.distances[cell]! > 0; cell = this.cameFrom[cell]!) way.push(cell);
    return way.reverse();
  }

  /** The same way, as steps. */
  stepsTo(goal: number): Direction[] {
    return this.cellsTo(goal).map((cell) => this.grid.directionBetween(this.cameFrom[cell]!, cell)!);
  }
}

let lastFinder: PathFinder | undefined;

/**
 * The steps of a shortest way to the nearest square that `isGoal`, through squares that it `canEnter`.
 * It is empty if `from` is a goal already, and undefined if there is no way.
 */
export function findPath(
  map: Size,
  from: Position,
  isGoal: (square: Position) => boolean,
  canEnter: (square: Position) => boolean,
): Direction[] | undefined {
  if (typeof isGoal !== "function" || typeof canEnter !== "function") {
    throw new TypeError("findPath needs two functions at the end, such as (square) => samePosition(square, goal).");
  }
  if (map?.width === undefined || from?.x === undefined) {
    throw new TypeError("findPath needs the whole situation or maze first, and then a square, such as { x: 2, y: 3 }.");
  }
  if (new Grid(map).cellAt(from) < 0) return undefined;
  const fits = lastFinder?.grid.width === map.width && lastFinder.grid.height === map.height;
  const finder = fits ? lastFinder! : new PathFinder(map);
  // `isGoal` and `canEnter` may look for paths of their own, which must not disturb this one.
  lastFinder = undefined;
  const { grid } = finder;
  const goal = finder.search(
    grid.cellAt(from),
    (cell) => canEnter(grid.positionOf(cell)),
    (cell) => isGoal(grid.positionOf(cell)),
  );
  lastFinder = finder;
  return goal < 0 ? undefined : finder.stepsTo(goal);
}
