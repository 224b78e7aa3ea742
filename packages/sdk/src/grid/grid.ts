import { DIRECTIONS, type Direction, type Position } from "./directions.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Numbers the squares of a map row by row, from 0. Such a number, a "cell", can index an array or go in a Set. */
export class Grid implements Size {
  readonly width: number;
  readonly height: number;
  /** How many there are. */
  readonly cells: number;

  constructor({ width, height }: Size) {
    this.width = width;
    this.height = height;
    this.cells = width * height;
  }

  /** -1 for a position off the map. */
  cellAt({ x, y }: Position): number {
    return x >= 0 && x < this.width && y >= 0 && y < this.height ? y * this.width + x : -1;
  }

  positionOf(cell: number): Position {
    return { x: cell % this.width, y: Math.floor(cell / this.width) };
  }

  /** The cell next to this one, or -1 at the edge of the map. */
  neighbour(cell: number, direction: Direction): number {
    const { width } = this;
    if (direction === "up") return cell >= width ? cell - width : -1;
    if (direction === "down") return cell + width < this.cells ? cell + width : -1;
    if (direction === "left") return cell % width > 0 ? cell - 1 : -1;
    return (cell + 1) % width > 0 ? cell + 1 : -1;
  }

  /** The cells next to this one, clockwise from above. */
  neighbours(cell: number): number[] {
    return DIRECTIONS.map((direction) => this.neighbour(cell, direction)).filter((next) => next >= 0);
  }

  /** The step that leads from a cell to its neighbour. */
  directionBetween(from: number, to: number): Direction | undefined {
    return DIRECTIONS.find((direction) => this.neighbour(from, direction) === to);
  }
}
