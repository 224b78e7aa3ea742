import { Grid } from "@clanmelee/grid";
import { tileAt, type Action, type Adventurer, type Goal } from "@clanmelee/sdk/dungeon";
import { drawSituation } from "@clanmelee/sdk/dungeon/testing";
import { bareDungeon, type Dungeon, type Hero } from "./dungeon.ts";
import { advance, goOn, isOver, startRun, type Run } from "./run.ts";
import { playTick } from "./tick.ts";
import { situationOf } from "../situation.ts";

type Me = Parameters<typeof drawSituation>[1];

const MARKS: Record<string, string> = { treasure: "$", hound: "U", hunter: "H", strategist: "S", coward: "C" };

/** A level that is drawn as for `drawSituation`, with a space between rows. */
export function dungeonFrom(drawing: string, me: Me = {}, goals: Goal[] = ["exit"]): Dungeon {
  const seen = drawSituation(drawing.split(" "), structuredClone(me));
  const grid = new Grid(seen);
  const tiles = Array.from({ length: grid.cells }, (_, cell) => tileAt(seen, grid.positionOf(cell)));
  return {
    ...bareDungeon(grid, tiles, goals, { ...seen.me, cell: grid.cellAt(seen.me), heading: undefined }),
    boulders: new Map(seen.boulders.map((boulder, id) => [grid.cellAt(boulder), id])),
    items: new Map(seen.items.map((item) => [grid.cellAt(item), item.kind])),
    enemies: seen.enemies.map((enemy, id) => ({ id, kind: enemy.kind, cell: grid.cellAt(enemy) })),
  };
}

/** Draws a level as a bot would see it. `*` is a lit bomb. */
export function drawingOf(dungeon: Dungeon): string {
  const { map, items, litBombs, boulders, me, enemies } = situationOf(startRun([dungeon], 1));
  const rows = map.map((row) => row.split(""));
  for (const { x, y, kind } of items) rows[y]![x] = MARKS[kind] ?? kind[0]!;
  for (const { x, y } of litBombs) rows[y]![x] = "*";
  for (const { x, y } of boulders) rows[y]![x] = "B";
  rows[me.y]![me.x] = "@";
  for (const { x, y, kind } of enemies) rows[y]![x] = MARKS[kind]!;
  return rows.map((row) => row.join("")).join(" ");
}

/** Plays actions that have commas between them. One may end in a count, as in "wait×8". */
export function play(
  drawing: string,
  actions: string,
  me?: Me,
  goals?: Goal[],
): Dungeon & Hero & { complaints: string[]; drawing: string } {
  const dungeon = dungeonFrom(drawing, me, goals);
  const complaints = actions.split(", ").flatMap((entry) => {
    const [action, count = "1"] = entry.split("×");
    return Array.from({ length: Number(count) }, () => {
      if (dungeon.ending) throw new Error(`The level ended (${dungeon.ending}) in tick ${dungeon.tick}.`);
      return playTick(dungeon, action as Action);
    }).filter((complaint) => complaint !== undefined);
  });
  return { ...dungeon, ...dungeon.hero, complaints, drawing: drawingOf(dungeon) };
}

/** Runs a bot outside the sandbox. */
export function playOut(bot: Adventurer, run: Run): Run {
  while (!isOver(run)) {
    goOn(run);
    advance(run, bot.act(situationOf(run)));
  }
  return run;
}
