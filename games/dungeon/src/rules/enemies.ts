import { distanceBetween, type Direction } from "@clanmelee/grid";
import { TargetPaths } from "./target-paths.ts";
import { isGround, type Dungeon, type Enemy } from "./dungeon.ts";

const COWARD_FLEES_WITHIN = 3;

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

/** Enemies move one after another, so that no two share a square. Each picks its target from where all stood before. */
export function moveEnemies(dungeon: Dungeon): void {
  const { hero, enemies } = dungeon;
  if (enemies.length === 0) return;
  const toHero = new TargetPaths(dungeon, hero.cell);
  const post = squareOppositeHunter(dungeon);
  let toSquareAhead: TargetPaths | undefined;
  let toPost: TargetPaths | undefined;

  function nextCellOf(enemy: Enemy): number | undefined {
    const steps = toHero.stepsOf(enemy);
    const flees = hero.invisibleTicks > 0 || (enemy.kind === "coward" && steps <= COWARD_FLEES_WITHIN);
    if (flees) return toHero.step(enemy, "farther");
    if (steps === Infinity) return toHero.step(enemy, "nearer");
    if (enemy.kind === "strategist") {
      toSquareAhead ??= new TargetPaths(dungeon, squareAhead(dungeon));
      return toSquareAhead.step(enemy, "nearer");
    }
    if (enemy.kind === "hound" && post !== undefined) {
      toPost ??= new TargetPaths(dungeon, post, hero.cell);
      if (toPost.stepsOf(enemy) < Infinity) return toPost.step(enemy, "nearer");
    }
    return toHero.step(enemy, "nearer");
  }

  for (const enemy of enemies) {
    enemy.cell = nextCellOf(enemy) ?? enemy.cell;
    if (enemy.cell !== hero.cell) continue;
    dungeon.ending = enemy.kind;
    return;
  }
}
