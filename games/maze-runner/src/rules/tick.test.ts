import { drawMaze } from "@clanmelee/sdk/maze-runner/testing";
import { describe, expect, test } from "vitest";
import { Run } from "./run.ts";
import { tally } from "./score.ts";
import { advance, MOVES } from "./tick.ts";

const times = (count, move) => Array(count).fill(move);

/** Rows are split at slashes. */
function played(drawing, moves, me = {}, ticksLeft = 300) {
  const run = new Run(drawMaze(drawing.split("/"), me, ticksLeft));
  for (const move of moves) advance(run, move);
  return run;
}

test("the player starts with 100 health, 3 lives, 6 bullets and the sword", () => {
  expect(played("@X", []).me).toMatchObject({ health: 100, lives: 3, bullets: 6, weapon: "sword", points: 0 });
});

test.each([
  ["up", 1, 0],
  ["right", 2, 1],
  ["down", 1, 2],
  ["left", 0, 1],
  ["wait", 1, 1],
])("%s leads to %i, %i", (move, x, y) => {
  expect(played(".../.@./..X", [move]).me).toMatchObject({ x, y });
});

test.each([
  ["@#X", "right", {}, "leads into a wall"],
  ["@.X", "left", {}, "leads into a wall"],
  ["@GX", "right", {}, "blocked by a guard"],
  ["@GX", "fire right", { weapon: "gun", bullets: 0 }, "gun is empty"],
])("in %s, %s only costs the tick", (drawing, move, me, complaint) => {
  const run = played(drawing, [], me);
  const before = { ...run.me };
  expect(advance(run, move)).toContain(complaint);
  expect([run.me, run.ticksLeft]).toEqual([before, 299]);
});

test.each([
  ["+", { health: 50 }, { health: 60 }],
  ["+", { health: 95 }, { health: 100 }],
  ["=", {}, { bullets: 12 }],
  ["$", {}, { points: 20 }],
  ["b", {}, { health: 90, lives: 3 }],
])("stepping on %s with %o acts once, and gives %o", (sign, me, expected) => {
  expect(played(`@${sign}X`, ["right", "left", "right"], me).me).toMatchObject(expected);
});

describe("lives", () => {
  test("a big bomb takes one, and the next begins at the start with all that was carried", () => {
    expect(played("@$BX", times(2, "right")).me).toMatchObject({ x: 0, health: 100, lives: 2, points: 20 });
  });

  test("the run ends with the last one", () => {
    expect(played("@BBBX", times(5, "right")).ending).toBeUndefined();
    expect(played("@BBBX", times(6, "right")).ending).toBe("out of lives");
  });

  test("armour keeps the player from dying for 10 seconds", () => {
    const bombInTick = (tick) => played("@ABX", ["right", ...times(tick - 2, "wait"), "right"]).me;
    expect(bombInTick(50)).toMatchObject({ lives: 3, health: 100 });
    expect(bombInTick(51).lives).toBe(2);
    expect(played("@AGX", ["right", ...times(49, "wait")]).me.health).toBe(100);
  });
});

describe("weapons", () => {
  test("toggling swaps sword and gun", () => {
    expect([1, 2].map((count) => played("@X", times(count, "toggle")).me.weapon)).toEqual(["gun", "sword"]);
  });

  test("the sword hits a monster on the next square in its direction, and nothing else", () => {
    const run = played("G@.G/XbG.", ["fire right", "fire down", "fire left"]);
    expect(run.monsters.map(({ health }) => health)).toEqual([2, 3, 3]);
    expect([run.me.points, run.me.bullets, run.tileAt({ x: 1, y: 1 })]).toEqual([10, 6, "small-bomb"]);
  });

  test("a bullet flies over gifts to the first bomb or monster, and stops at a wall", () => {
    const shots = (count) => played("@$B.G#GX", times(count, "fire right"), { weapon: "gun" });
    expect([shots(1).tiles[2], shots(1).monsters[0].health]).toEqual(["floor", 3]);
    expect(shots(5).monsters).toMatchObject([{ x: 6, health: 3 }]);
    expect(shots(5).me).toMatchObject({ bullets: 1, points: 40, health: 100 });
  });
});

describe("monsters", () => {
  const healthAfter = (drawing, ticks) => played(drawing, times(ticks, "wait")).me.health;

  test("a guard stands, and strikes a neighbour every third tick", () => {
    expect([2, 3, 6].map((ticks) => healthAfter("@GX", ticks))).toEqual([100, 80, 60]);
    expect(played("@.GX", times(9, "wait"))).toMatchObject({ me: { health: 100 }, monsters: [{ x: 2 }] });
  });

  test("a chaser comes round corners at half speed, and bites", () => {
    expect(played("@#CX/....", times(4, "wait")).monsters).toMatchObject([{ x: 1, y: 1 }]);
    expect([6, 7, 9].map((ticks) => healthAfter("@#CX/....", ticks))).toEqual([100, 90, 80]);
  });

  test("a chaser notices the player within 8 steps only", () => {
    const chaserAfter = (drawing) => played(drawing, times(2, "wait")).monsters[0];
    expect([chaserAfter("@.......CX").x, chaserAfter("@........CX").x]).toEqual([7, 9]);
    expect(chaserAfter("@#C/.#./.#./.#./X..")).toMatchObject({ x: 2, y: 0 });
  });

  test("a chaser keeps off the start and off other monsters", () => {
    expect(played("C@..X", ["right", ...times(5, "wait")]).monsters).toMatchObject([{ x: 0 }]);
    expect(played("@..CCX", times(8, "wait")).monsters).toMatchObject([{ x: 1 }, { x: 2 }]);
  });

  test.each([
    ["@.....SX", 85],
    ["@X/../S.", 85],
    ["@......SX", 100],
    ["@.#.SX", 100],
    ["@.G.SX", 100],
    ["@./XS", 100],
  ])("a shooter needs a line of sight: %s leaves %i health", (drawing, health) => {
    expect([healthAfter(drawing, 3), healthAfter(drawing, 4)]).toEqual([100, health]);
  });

  test("stepping out of sight makes a shooter start again", () => {
    expect(played("@..S/.##X", [...times(3, "wait"), "down", "up", "wait", "wait"]).me.health).toBe(100);
  });
});

describe("the score", () => {
  test("is pickups and hits + 100 × lives + 1000 ÷ seconds", () => {
    const run = played("@$C.X", ["right", "fire right", "fire right", ...times(9, "wait"), ...times(3, "right")]);
    expect(tally(run)).toEqual({ points: 40, lifeBonus: 300, timeBonus: 333, score: 673 });
  });

  test("has no bonus when time runs out, but the last tick can still reach the exit", () => {
    const late = played("@$.X", times(2, "right"), {}, 2);
    expect([late.ending, tally(late).score]).toEqual(["out of time", 20]);
    expect(played("@$.X", times(3, "right"), {}, 3).ending).toBe("escaped");
  });
});

test("the letters of stored recordings keep their meaning", () => {
  expect(MOVES.join()).toBe("wait,toggle,up,right,down,left,fire up,fire right,fire down,fire left");
});
