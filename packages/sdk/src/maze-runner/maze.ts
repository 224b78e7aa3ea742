import { findPath, samePosition, step, type Direction, type Position, type Size } from "../grid/index.ts";
import { RULES, type MonsterKind } from "./rules.ts";

export type Gift = "health" | "bullets" | "coin" | "armour";
export type Bomb = "small-bomb" | "big-bomb";
export type Tile = "wall" | "floor" | "exit" | Gift | Bomb;
export type Weapon = "sword" | "gun";

export interface Player extends Position {
  readonly health: number;
  /** With the present one. */
  readonly lives: number;
  readonly bullets: number;
  readonly weapon: Weapon;
  /** For how many of the coming ticks nothing can hurt you. */
  readonly armourTicks: number;
  /** From coins and hits so far. */
  readonly points: number;
}

export interface Monster extends Position {
  /** Stays the same from tick to tick. */
  readonly id: number;
  readonly kind: MonsterKind;
  /** How many more hits destroy it. */
  readonly health: number;
  /** For how many ticks it has been getting ready to attack. */
  readonly windUp: number;
}

export interface MazeData extends Size {
  /** Row by row. `tileAt` is the easy way to read it. */
  readonly tiles: readonly Tile[];
  /** Where you begin each life. */
  readonly start: Position;
  readonly exit: Position;
  readonly me: Player;
  readonly monsters: readonly Monster[];
  /** How many moves you can still make. */
  readonly ticksLeft: number;
}

export const newPlayer = ({ x, y }: Position): Player => ({
  x,
  y,
  health: RULES.health,
  lives: RULES.lives,
  bullets: RULES.bullets,
  weapon: "sword",
  armourTicks: 0,
  points: 0,
});

export const isBomb = (tile: Tile): tile is Bomb => tile === "small-bomb" || tile === "big-bomb";

/** Everything that a person would see on the screen. It is a copy: changing it changes nothing in the game. */
export class Maze implements MazeData {
  readonly width: number;
  readonly height: number;
  readonly tiles: readonly Tile[];
  readonly start: Position;
  readonly exit: Position;
  readonly me: Player;
  readonly monsters: readonly Monster[];
  readonly ticksLeft: number;

  constructor(data: MazeData) {
    this.width = data.width;
    this.height = data.height;
    this.tiles = data.tiles;
    this.start = data.start;
    this.exit = data.exit;
    this.me = data.me;
    this.monsters = data.monsters;
    this.ticksLeft = data.ticksLeft;
  }

  /** What lies on a square. Off the map it is "wall". */
  tileAt({ x, y }: Position): Tile {
    if (x === undefined) throw new TypeError("tileAt needs one square, such as { x: 2, y: 3 }.");
    return x >= 0 && x < this.width ? (this.tiles[y * this.width + x] ?? "wall") : "wall";
  }

  monsterAt(square: Position): Monster | undefined {
    return this.monsters.find((monster) => samePosition(monster, square));
  }

  /** Every square with this tile, such as all the coins. */
  squaresWith(tile: Tile): Position[] {
    const squares: Position[] = [];
    for (let cell = this.tiles.indexOf(tile); cell >= 0; cell = this.tiles.indexOf(tile, cell + 1)) {
      squares.push({ x: cell % this.width, y: Math.floor(cell / this.width) });
    }
    return squares;
  }

  /** Where a bullet that is shot this way would stop: at the first monster, bomb or wall. */
  targetOf(direction: Direction, from: Position = this.me): Position {
    let square = step(from, direction);
    while (this.tileAt(square) !== "wall" && !isBomb(this.tileAt(square)) && !this.monsterAt(square)) {
      square = step(square, direction);
    }
    return square;
  }

  /**
   * The steps of a shortest way from you to `goal`, or undefined if there is none. It goes round walls and round
   * the squares that you `avoid`, but through everything else: bombs, monsters, and the exit too.
   */
  pathTo(goal: Position, avoid: (square: Position) => boolean = () => false): Direction[] | undefined {
    if (!goal) throw new TypeError("pathTo was given no square. If you took it from a list, that list may be empty.");
    const canEnter = (square: Position): boolean => this.tileAt(square) !== "wall" && !avoid(square);
    return findPath(this, this.me, (square) => samePosition(square, goal), canEnter);
  }
}
