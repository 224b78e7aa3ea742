import type { Position } from "../grid/index.ts";
import type { EnemyKind, Hero, ItemKind, Situation } from "./situation.ts";
import { TILES } from "./squares.ts";

const ITEMS: Record<string, ItemKind> = {
  $: "treasure",
  k: "key",
  s: "sword",
  a: "arrow",
  b: "bomb",
  h: "hover",
  i: "invisible",
};
const ENEMIES: Record<string, EnemyKind> = { H: "hunter", S: "strategist", U: "hound", C: "coward" };

/**
 * Makes a situation for a unit test. Draw its rows with
 * - `@` you, `B` boulder, `#` wall, `.` floor, `O` pit, `_` switch, `D` closed door, `/` open door, `X` exit;
 * - `$` treasure, `k` key, `s` sword, `a` arrow, `b` bomb, `h` hover potion, `i` invisible potion;
 * - `H` hunter, `S` strategist, `U` hound, `C` coward.
 */
export function drawSituation(
  rows: string[],
  me: Partial<Omit<Hero, "inventory"> & { inventory: Partial<Hero["inventory"]> }> = {},
): Situation {
  const marks = rows.flatMap((row, y) => row.split("").map((mark, x) => ({ mark, x, y })));
  const squaresOf = (wanted: string): Position[] =>
    marks.filter(({ mark }) => mark === wanted).map(({ x, y }) => ({ x, y }));
  const thingsOf = <Kind>(kinds: Record<string, Kind>): (Position & { kind: Kind })[] =>
    Object.entries(kinds).flatMap(([mark, kind]) => squaresOf(mark).map((square) => ({ ...square, kind })));

  const stray = marks.find(({ mark }) => !(mark in { ...TILES, ...ITEMS, ...ENEMIES, "@": 0, B: 0 }));
  if (stray) throw new Error(`"${stray.mark}" in row ${stray.y} stands for nothing. See the comment on drawSituation.`);
  if (rows.some((row) => row.length !== rows[0]!.length)) throw new Error("Make all the rows equally long.");
  if (squaresOf("@").length !== 1) throw new Error('Draw exactly one "@", for where you are.');

  const inventory = { sword: 0, arrow: 0, bomb: 0, key: 0, treasure: 0, hover: 0, invisible: 0, ...me.inventory };
  return {
    width: rows[0]!.length,
    height: rows.length,
    level: 1,
    tick: 0,
    ticksLeft: 600,
    goals: ["exit"],
    map: rows.map((row) => row.replace(/./g, (mark) => (mark in TILES ? mark : "."))),
    me: { ...squaresOf("@")[0]!, hand: null, swordHits: 5, isHovering: false, invisibleTicks: 0, ...me, inventory },
    exit: squaresOf("X")[0] ?? null,
    boulders: squaresOf("B"),
    items: thingsOf(ITEMS),
    enemies: thingsOf(ENEMIES),
    litBombs: [],
  };
}
