// For your unit tests. A runner itself may not import this.
import { Grid, type Position } from "../grid/index.ts";
import { Maze, newPlayer, type Monster, type Player, type Tile } from "./maze.ts";
import { MONSTERS, type MonsterKind } from "./rules.ts";

const TILES: Record<string, Tile> = {
  "#": "wall",
  ".": "floor",
  X: "exit",
  "+": "health",
  "=": "bullets",
  $: "coin",
  A: "armour",
  b: "small-bomb",
  B: "big-bomb",
};
const KINDS: Record<string, MonsterKind> = { G: "guard", C: "chaser", S: "shooter" };

/**
 * A maze from a drawing, one string a row: `@` you, `X` the exit, `#` wall, `.` floor, `$` coin, `+` health,
 * `=` bullets, `A` armour, `b` and `B` the small and the big bomb, `G` guard, `C` chaser and `S` shooter.
 */
export function drawMaze(rows: readonly string[], me: Partial<Player> = {}, ticksLeft: number = 300): Maze {
  const grid = new Grid({ width: rows[0]?.length ?? 0, height: rows.length });
  if (rows.some((row) => row.length !== grid.width)) throw new Error("Make all rows of the drawing equally long.");
  const signs = rows.join("").split("");
  const find = (sign: string): Position => {
    if (!signs.includes(sign)) throw new Error(`The drawing needs one ${sign}.`);
    return grid.positionOf(signs.indexOf(sign));
  };
  const monsters: Monster[] = [];
  const tiles = signs.map((sign, cell): Tile => {
    const kind = KINDS[sign];
    if (kind) monsters.push({ ...grid.positionOf(cell), id: cell, kind, health: MONSTERS[kind].health, windUp: 0 });
    else if (sign !== "@" && !TILES[sign]) throw new Error(`"${sign}" stands for nothing in a drawing of a maze.`);
    return TILES[sign] ?? "floor";
  });
  const { width, height } = grid;
  const start = find("@");
  const player = { ...newPlayer(start), ...me };
  return new Maze({ width, height, tiles, start, exit: find("X"), me: player, monsters, ticksLeft });
}
