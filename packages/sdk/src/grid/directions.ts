export type Direction = "up" | "right" | "down" | "left";

/** Clockwise. */
export const DIRECTIONS: readonly Direction[] = ["up", "right", "down", "left"];

/** A square of the map. The top left one is `{ x: 0, y: 0 }`; `x` grows to the right and `y` downwards. */
export interface Position {
  readonly x: number;
  readonly y: number;
}

/** The square next to `from`. It may be off the map. */
export function step({ x, y }: Position, direction: Direction): Position {
  if (direction === "up") return { x, y: y - 1 };
  if (direction === "down") return { x, y: y + 1 };
  if (direction === "left") return { x: x - 1, y };
  if (direction === "right") return { x: x + 1, y };
  throw new TypeError(`step needs "up", "right", "down" or "left", and not ${JSON.stringify(direction)}.`);
}

/** The direction after this many quarter turns clockwise: 1 turns right, 2 turns back, and 3 or -1 turns left. */
export function turn(direction: Direction, quarters: number): Direction {
  return DIRECTIONS[(DIRECTIONS.indexOf(direction) + quarters) & 3]!;
}

/** Use this instead of `===`, which is false for two different objects even if they name one square. */
export function samePosition(a: Position, b: Position): boolean {
  return a.x === b.x && a.y === b.y;
}

/** How many steps apart two squares would be with nothing in the way. */
export function distanceBetween(a: Position, b: Position): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}
