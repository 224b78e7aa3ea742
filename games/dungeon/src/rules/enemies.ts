import { distanceBetween, type Direction } from "@clanmelee/grid";
import { enemyOn, finderFor, isGround, type Dungeon, type Enemy } from "./dungeon.ts";

const COWARD_FLEES_WITHIN = 3;

/** How an enemy stands towards a square. */
interface Bearing {
  /** Infinity if it has no way there. */
  steps: number;
  /** The free squares beside it that lead there, and those that lead away, the most direct first. */
  nearer: number[];
  farther: number[];
}

/** Where there is no way, it goes by the straight distance. */
function bearingOf(dungeon: Dungeon, enemy: Enemy, aim: number, avoided: number = -1): Bearing {
  const { grid, hero } = dungeon;
  const finder = finderFor(grid);
  const canEnter = (cell: number): boolean => cell !== avoided && isGround(dungeon, cell);
  const hasWay = finder.search(aim, canEnter, (cell) => cell === enemy.cell) >= 0;
  const steps = hasWay ? finder.distances[enemy.cell]! : Infinity;
  const target = grid.positionOf(aim);
  const straight = (cell: number): number => distanceBetween(grid.positionOf(cell), target);
  const isNearer = (cell: number): boolean =>
    hasWay ? steps > 0 && finder.distances[cell] === steps - 1 : straight(cell) < straight(enemy.cell);
  // A hovering hero is within reach even above a pit or a boulder.
  const free = grid
    .neighbours(enemy.cell)
    .filter((cell) => (cell === hero.cell || isGround(dungeon, cell)) && !enemyOn(dungeon, cell))
    .sort((a, b) => straight(a) - straight(b));
  return { steps, nearer: free.filter(isNearer), farther: free.filter((cell) => !isNearer(cell)).reverse() };
}

/** The hero is expected to go on as in this tick. */
function squareAhead(dungeon: Dungeon): number {
  const { cell, heading } = dungeon.hero;
  const ahead = heading ? dungeon.grid.neighbour(cell, heading) : cell;
  return isGround(dungeon, ahead) ? ahead : cell;
}

/** The square beside the hero that faces away from the nearest hunter. */
function squareOppositeHunter(dungeon: Dungeon): number | undefined {
  const { grid, hero, enemies } = dungeon;
  const prey = grid.positionOf(hero.cell);
  const [hunter] = enemies
    .filter(({ kind }) => kind === "hunter")
    .map(({ cell }) => grid.positionOf(cell))
    .sort((a, b) => distanceBetween(a, prey) - distanceBetween(b, prey));
  if (!hunter) return undefined;
  const [across, down] = [prey.x - hunter.x, prey.y - hunter.y];
  const sideways: Direction = across > 0 ? "right" : "left";
  const upright: Direction = down > 0 ? "down" : "up";
  const opposite = grid.neighbour(hero.cell, Math.abs(across) >= Math.abs(down) ? sideways : upright);
  return isGround(dungeon, opposite) ? opposite : undefined;
}

function nextCellOf(dungeon: Dungeon, enemy: Enemy): number | undefined {
  const { hero } = dungeon;
  if (hero.invisibleTicks > 0) return bearingOf(dungeon, enemy, hero.cell).farther[0];
  if (enemy.kind === "strategist") return bearingOf(dungeon, enemy, squareAhead(dungeon)).nearer[0];
  const post = enemy.kind === "hound" ? squareOppositeHunter(dungeon) : undefined;
  if (post !== undefined) {
    const roundabout = bearingOf(dungeon, enemy, post, hero.cell);
    if (roundabout.steps < Infinity) return roundabout.nearer[0];
  }
  const { steps, nearer, farther } = bearingOf(dungeon, enemy, hero.cell);
  return enemy.kind === "coward" && steps <= COWARD_FLEES_WITHIN ? farther[0] : nearer[0];
}

/** One after another, so that no two share a square. */
export function moveEnemies(dungeon: Dungeon): void {
  for (const enemy of dungeon.enemies) {
    enemy.cell = nextCellOf(dungeon, enemy) ?? enemy.cell;
    if (enemy.cell !== dungeon.hero.cell) continue;
    dungeon.ending = enemy.kind;
    return;
  }
}
