import { DIRECTIONS, distanceBetween } from "@clanmelee/grid";
import type { Action, Equipment } from "@clanmelee/sdk/dungeon";
import { copyDungeon, finderFor, isGround, type Dungeon } from "../rules/dungeon.ts";
import { leftToDo } from "../rules/goals.ts";
import { owned } from "../rules/inventory.ts";
import { playTick } from "../rules/tick.ts";
import { REACH, targetWithin, weaponOf } from "../rules/weapons.ts";
import type { Waypoint } from "./occupancy.ts";

const LOOKAHEAD_TICKS = 3;
/** The hero and an enemy can close in by two squares a tick. */
const DANGER_DISTANCE = 2 * LOOKAHEAD_TICKS;

function stepTowards(dungeon: Dungeon, isGoal: (cell: number) => boolean): Action | undefined {
  const finder = finderFor(dungeon.grid);
  const goal = finder.search(dungeon.hero.cell, (cell) => isGround(dungeon, cell), isGoal);
  return goal < 0 ? undefined : (finder.stepsTo(goal)[0] ?? "wait");
}

/** Returns the action that equips this, if it is owned and not equipped yet. */
function equipping({ hero }: Dungeon, kind: Exclude<Equipment, "bomb">): Action | undefined {
  if (hero.hand?.kind === kind || owned(hero, kind) === 0) return undefined;
  return kind === "arrow" ? `equip arrows ${hero.inventory.arrow}` : `equip ${kind}`;
}

const arming = (dungeon: Dungeon): Action | undefined =>
  dungeon.enemies.length > 0 ? equipping(dungeon, "sword") : undefined;

function followWaypoint(dungeon: Dungeon, { cell, direction }: Waypoint): Action | undefined {
  const { hero, grid, tiles } = dungeon;
  if (hero.cell !== cell) return arming(dungeon) ?? stepTowards(dungeon, (next) => next === cell);
  if (!direction) return "wait";
  const isLocked = tiles[grid.neighbour(cell, direction)] === "closed door";
  return (isLocked ? equipping(dungeon, "key") : arming(dungeon)) ?? direction;
}

/** Cowards keep out of a sword's reach, so they are shot. */
function hunt(dungeon: Dungeon): Action | undefined {
  const { enemies, hero } = dungeon;
  const isShooting = enemies.every(({ kind }) => kind === "coward") && owned(hero, "arrow") > 0;
  const change = equipping(dungeon, isShooting ? "arrow" : "sword");
  if (change) return change;
  const weapon = weaponOf(dungeon);
  if (weapon && targetWithin(dungeon, REACH[weapon])) return "use";
  return stepTowards(dungeon, (cell) => enemies.some((enemy) => enemy.cell === cell));
}

function pursueGoals(dungeon: Dungeon): Action | undefined {
  const { goals, items, tiles } = dungeon;
  const goal = goals.find((open) => leftToDo(dungeon, open) > 0);
  if (goal === "enemies") return hunt(dungeon);
  if (goal === "switches") return undefined;
  const isGoal = (cell: number): boolean => (goal === "exit" ? tiles[cell] === goal : items.get(cell) === goal);
  return arming(dungeon) ?? stepTowards(dungeon, isGoal);
}

const dodges = (dungeon: Dungeon): Action[] => [
  "use",
  ...DIRECTIONS.filter((direction) => isGround(dungeon, dungeon.grid.neighbour(dungeon.hero.cell, direction))),
];

function isSurvivable(dungeon: Dungeon, action: Action, ticks: number): boolean {
  const after = copyDungeon(dungeon);
  playTick(after, action);
  if (after.ending) return after.ending === "passed";
  return ticks === 1 || dodges(after).some((next) => isSurvivable(after, next, ticks - 1));
}

function safest(dungeon: Dungeon, wanted: Action): Action | undefined {
  const { grid, hero, enemies } = dungeon;
  const here = grid.positionOf(hero.cell);
  if (enemies.every(({ cell }) => distanceBetween(grid.positionOf(cell), here) > DANGER_DISTANCE)) return wanted;
  return [wanted, ...dodges(dungeon)].find((action) => isSurvivable(dungeon, action, LOOKAHEAD_TICKS));
}

/** Plays the level by the real rules, from an empty inventory and without potions. Returns the actions if they win. */
export function solve(level: Dungeon, waypoints: readonly Waypoint[], tickLimit: number): Action[] | undefined {
  const dungeon = copyDungeon(level);
  const actions: Action[] = [];
  let done = 0;
  while (!dungeon.ending && dungeon.tick < tickLimit) {
    const waypoint = waypoints[done];
    const from = dungeon.hero.cell;
    const wanted = waypoint ? followWaypoint(dungeon, waypoint) : pursueGoals(dungeon);
    const action = wanted && safest(dungeon, wanted);
    if (!action) return undefined;
    playTick(dungeon, action);
    actions.push(action);
    const { cell, heading } = dungeon.hero;
    if (waypoint?.direction ? from === waypoint.cell && heading === waypoint.direction : cell === waypoint?.cell)
      done++;
  }
  return dungeon.ending === "passed" ? actions : undefined;
}
