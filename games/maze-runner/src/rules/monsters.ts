import { distanceBetween, findPath, samePosition, step, type Direction, type Position } from "@clanmelee/grid";
import { MONSTERS, RULES, type Monster, type MonsterKind } from "@clanmelee/sdk/maze-runner";
import type { Run, Writable } from "./run.ts";

/** Where a monster steps in this tick, if anywhere. */
type Movement = (monster: Monster, run: Run) => Direction | undefined;

const stand: Movement = () => undefined;

const chase: Movement = (monster, run) => {
  if (run.ticks % 2 === 1 || distanceBetween(monster, run.me) > RULES.chaseSteps) return undefined;
  const canEnter = (square: Position): boolean =>
    run.tileAt(square) !== "wall" &&
    distanceBetween(monster, square) + distanceBetween(square, run.me) <= RULES.chaseSteps;
  const path = findPath(run, monster, (square) => samePosition(square, run.me), canEnter);
  return path && path.length <= RULES.chaseSteps ? path[0] : undefined;
};

const MOVEMENTS: Record<MonsterKind, Movement> = { guard: stand, chaser: chase, shooter: stand };

/** The start stays free for the player's next life, and the exit stays in sight. */
const isFree = (run: Run, square: Position): boolean =>
  !run.monsterAt(square) && ![run.me, run.start, run.exit].some((taken) => samePosition(taken, square));

function reachesPlayer(monster: Monster, run: Run): boolean {
  const { me } = run;
  const distance = distanceBetween(monster, me);
  if (distance > MONSTERS[monster.kind].reach || (monster.x !== me.x && monster.y !== me.y)) return false;
  for (let along = 1; along < distance; along++) {
    const between = {
      x: monster.x + along * Math.sign(me.x - monster.x),
      y: monster.y + along * Math.sign(me.y - monster.y),
    };
    if (run.tileAt(between) === "wall" || run.monsterAt(between)) return false;
  }
  return true;
}

export function moveMonster(monster: Writable<Monster>, run: Run): void {
  const direction = MOVEMENTS[monster.kind](monster, run);
  const square = direction && step(monster, direction);
  if (square && isFree(run, square)) Object.assign(monster, square);

  const { damage, reach, windUpTicks } = MONSTERS[monster.kind];
  monster.windUp = reachesPlayer(monster, run) ? monster.windUp + 1 : 0;
  if (monster.windUp < windUpTicks) return;
  monster.windUp = 0;
  run.hurt(damage);
  run.show(reach > 1 ? "bolt" : "bite", run.me, monster);
}
