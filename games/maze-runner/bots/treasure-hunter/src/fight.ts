import {
  DIRECTIONS,
  fire,
  isBomb,
  step,
  type Direction,
  type Maze,
  type Move,
  type Weapon,
} from "@clanmelee/sdk/maze-runner";

/** Bombs are shot only with the bullets beyond these. */
const BULLETS_FOR_MONSTERS = 2;

/** An attack, if one is called for. A runner that is leaving attacks only what stands in its way. */
export function fight(maze: Maze, heading: Direction | undefined, isLeaving: boolean): Move | undefined {
  const { me } = maze;
  const using = (weapon: Weapon, direction: Direction): Move => (me.weapon === weapon ? fire(direction) : "toggle");
  const directions = DIRECTIONS.filter((direction) => !isLeaving || direction === heading);

  const beside = directions.find((direction) => maze.monsterAt(step(me, direction)));
  if (beside) return me.bullets > 0 ? fire(beside) : using("sword", beside);
  if (me.bullets === 0) return me.weapon === "gun" ? "toggle" : undefined;
  if (isLeaving) return undefined;

  const inSight = directions.find((direction) => {
    const target = maze.targetOf(direction);
    return maze.monsterAt(target) ?? (isBomb(maze.tileAt(target)) && me.bullets > BULLETS_FOR_MONSTERS);
  });
  return inSight && using("gun", inSight);
}
