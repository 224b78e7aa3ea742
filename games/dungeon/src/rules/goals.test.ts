import { describe, expect, test } from "vitest";
import { advance, goOn, isOver, levelsPassed, retry, startRun } from "./run.ts";
import { drawingOf, dungeonFrom, play } from "./test-scenes.ts";

const ARMED = { hand: { kind: "sword", count: 1 } } as const;

describe("a level is passed", () => {
  test("at the exit, whatever else is left, if that is its only goal", () => {
    expect(play("H#$_@X", "wait").ending).toBeUndefined();
    expect(play("H#$_@X", "right").ending).toBe("passed");
  });

  test.each([
    ["enemies", "@HH", "wait"],
    ["treasure", "@$$", "right"],
  ] as const)("without an exit, with the last of its %s", (goal, drawing, action) => {
    expect(play(drawing, action, ARMED, [goal]).ending).toBeUndefined();
    expect(play(drawing, `${action}×2`, ARMED, [goal]).ending).toBe("passed");
  });

  test("without an exit, when every switch has a boulder", () => {
    expect(play("_B@B_", "left", {}, ["switches"]).ending).toBeUndefined();
    expect(play("_B@B_", "left, right×2", {}, ["switches"]).ending).toBe("passed");
  });

  test("only when all its goals are met, the exit last", () => {
    const endingOf = (actions: string) => play("X@.OH", actions, ARMED, ["enemies", "exit"]).ending;
    expect(endingOf("left")).toBeUndefined();
    expect(endingOf("left, right×2, use")).toBeUndefined();
    expect(endingOf("left, right×2, use, left×2")).toBe("passed");
  });
});

describe("a run", () => {
  const levels = [dungeonFrom("@$saX", { isHovering: true }), dungeonFrom("XO.@")];

  test("goes on at the next entrance, with the inventory, the hand and hovering", () => {
    const run = startRun(levels, 10);
    for (const action of ["right", "right", "equip sword", "right", "right"] as const) advance(run, action);
    expect([levelsPassed(run), isOver(run), run.spareTicks]).toEqual([1, false, 5]);
    goOn(run);
    expect([run.level, run.dungeon.tick, drawingOf(run.dungeon)]).toEqual([2, 0, "XO.@"]);
    expect(run.dungeon.hero).toMatchObject({ hand: { kind: "sword" }, inventory: { treasure: 1, arrow: 1 } });
    for (let steps = 0; steps < 3; steps++) advance(run, "left");
    expect([levelsPassed(run), isOver(run), run.spareTicks]).toEqual([2, true, 12]);
    expect(levels.map(drawingOf)).toEqual(["@$saX", "XO.@"]);
  });

  test("that is tried again keeps hovering, unless the player has died", () => {
    const hovers = (hasDied: boolean) => retry(startRun(levels, 10), hasDied).dungeon.hero.isHovering;
    expect([hovers(false), hovers(true)]).toEqual([true, false]);
  });

  test.each([
    [4, "passed"],
    [3, "time"],
  ])("with a limit of %i ticks for four steps is %s", (limit, ending) => {
    const run = startRun(levels.slice(0, 1), limit);
    while (!isOver(run)) advance(run, "right");
    expect([run.dungeon.ending, run.dungeon.tick]).toEqual([ending, limit]);
  });
});
