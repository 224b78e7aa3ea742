import { PathFinder, type Direction, type Grid } from "@clanmelee/grid";
import type { EnemyKind, Goal, Hero as SeenHero, ItemKind, Tile } from "@clanmelee/sdk/dungeon";

export const TICK_MS = 250;
export const SWORD_HITS = 5;
export const FUSE_TICKS = 8;
export const INVISIBLE_TICKS = 240;

/** What a hero takes along to the next level. */
type Belongings = Omit<SeenHero, "x" | "y">;

export interface Hero extends Belongings {
  cell: number;
  /** The step that was taken in this tick, if any was. */
  heading: Direction | undefined;
}

export interface Enemy {
  id: number;
  kind: EnemyKind;
  cell: number;
}

/** Something to draw for a moment. */
interface Flash {
  kind: "blast" | "sword" | "arrow" | "kill";
  cell: number;
  /** Where a blow came from. */
  from?: number;
}

export type Ending = "passed" | "pit" | "bomb" | "time" | EnemyKind;

/** One level, as far as it has been played. */
export interface Dungeon {
  readonly grid: Grid;
  readonly goals: readonly Goal[];
  /** The array is replaced when a tile changes, so that copies can share it. */
  tiles: readonly Tile[];
  /** The ids of the boulders, by cell. */
  boulders: Map<number, number>;
  /** A bomb that has been dropped is an item until it is lit. */
  items: Map<number, ItemKind>;
  enemies: Enemy[];
  litBombs: { cell: number; fuse: number }[];
  hero: Hero;
  tick: number;
  /** The flashes of the last tick. */
  flashes: Flash[];
  ending: Ending | undefined;
}

export function heroAt(cell: number): Hero {
  return {
    cell,
    heading: undefined,
    hand: null,
    inventory: { sword: 0, arrow: 0, bomb: 0, key: 0, treasure: 0, hover: 0, invisible: 0 },
    swordHits: SWORD_HITS,
    isHovering: false,
    invisibleTicks: 0,
  };
}

export function bareDungeon(grid: Grid, tiles: readonly Tile[], goals: readonly Goal[], hero: Hero): Dungeon {
  const things = { boulders: new Map(), items: new Map(), enemies: [], litBombs: [] };
  return { grid, goals, tiles, ...things, hero, tick: 0, flashes: [], ending: undefined };
}

export function copyHero(hero: Hero): Hero {
  return { ...hero, hand: hero.hand && { ...hero.hand }, inventory: { ...hero.inventory } };
}

export function copyDungeon(dungeon: Dungeon): Dungeon {
  return {
    ...dungeon,
    boulders: new Map(dungeon.boulders),
    items: new Map(dungeon.items),
    enemies: dungeon.enemies.map((enemy) => ({ ...enemy })),
    litBombs: dungeon.litBombs.map((bomb) => ({ ...bomb })),
    hero: copyHero(dungeon.hero),
  };
}

export const tileOf = ({ tiles }: Dungeon, cell: number): Tile => tiles[cell] ?? "wall";

export const enemyOn = ({ enemies }: Dungeon, cell: number): Enemy | undefined =>
  enemies.find((enemy) => enemy.cell === cell);

/** Whether something that walks can stand there. */
export function isGround(dungeon: Dungeon, cell: number): boolean {
  const tile = tileOf(dungeon, cell);
  return tile !== "wall" && tile !== "pit" && tile !== "closed door" && !dungeon.boulders.has(cell);
}

const finders = new WeakMap<Grid, PathFinder>();

/** The finder is shared, so read its result before anything else searches. */
export function finderFor(grid: Grid): PathFinder {
  if (!finders.has(grid)) finders.set(grid, new PathFinder(grid));
  return finders.get(grid)!;
}
