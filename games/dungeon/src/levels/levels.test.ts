import { dungeon as game } from "@clanmelee/dungeon";
import { deriveState } from "@clanmelee/engine";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ENEMY_KINDS, validateDesign, GOALS, type Design } from "./design.ts";
import { makeDungeons, makeLevels, tickLimitFor, type Level } from "./index.ts";
import { TOO_MANY_ARROWS } from "../rules/actions.ts";
import type { Dungeon } from "../rules/dungeon.ts";
import { advance, isOver, levelsPassed, startRun } from "../rules/run.ts";

const randomStates = fc.noShrink(fc.uuid().map((seed) => deriveState(seed)));

/** Plays the solutions as one run, so that what is carried over is in play too. */
function expectSolved(levels: Level[], design: Design | null) {
  const dungeons = levels.map(({ dungeon }) => dungeon);
  const run = startRun(dungeons, tickLimitFor(design));
  for (const action of levels.flatMap(({ solution }) => solution)) {
    if (isOver(run)) throw new Error(`Level ${run.level} ended early: ${run.dungeon.ending}.`);
    advance(run, action);
  }
  expect(levelsPassed(run)).toBe(levels.length);
}

const thingsIn = ({ tiles, boulders, items, enemies }: Dungeon): string[] => [
  ...tiles,
  ...items.values(),
  ...[...boulders].map(() => "boulder"),
  ...enemies.map(({ kind }) => kind),
];
const countOf = (wanted: string, things: string[]) => things.filter((thing) => thing === wanted).length;
const wallsOf = ({ tiles }: Dungeon) => tiles.map((tile) => (tile === "wall" ? "#" : ".")).join("");

const NEW_IN_LEVEL = [
  ["floor", "wall", "exit"],
  ["boulder"],
  ["treasure"],
  ["pit"],
  ["closed door", "key"],
  ["switch"],
  ["sword", "arrow", "bomb"],
  ["hunter", "strategist", "hound", "coward"],
  ["hover", "invisible"],
  [],
];

test("200 campaigns have ten different maps, bring each thing in its level, and are played to the end", async () => {
  const expected = NEW_IN_LEVEL.map((_, index) =>
    NEW_IN_LEVEL.slice(0, index + 1)
      .flat()
      .sort()
      .join(),
  );
  await fc.assert(
    fc.asyncProperty(randomStates, async (randomState) => {
      const levels = makeLevels(randomState, null);
      const dungeons = levels.map(({ dungeon }) => dungeon);
      expect(new Set(dungeons.map(wallsOf)).size).toBe(10);
      expect(dungeons.map((dungeon) => [...new Set(thingsIn(dungeon))].sort().join())).toEqual(expected);
      expect(dungeons.flatMap(({ goals }) => goals)).toEqual(Array(10).fill("exit"));
      expect(countOf("arrow", dungeons.flatMap(thingsIn))).toBeLessThan(TOO_MANY_ARROWS);
      expectSolved(levels, null);
    }),
    { numRuns: 200 },
  );
});

describe("a custom design", () => {
  const enemyCount = fc.nat(5);
  const designs = fc
    .record({
      goals: fc.shuffledSubarray([...GOALS]),
      treasures: fc.nat(30),
      enemies: fc.record({ hunter: enemyCount, strategist: enemyCount, hound: enemyCount, coward: enemyCount }),
    })
    .filter((design) => validateDesign(design) === undefined);
  const MOST: Design = { goals: [...GOALS], treasures: 30, enemies: { hunter: 5, strategist: 5, hound: 5, coward: 5 } };

  test("gives its goals and counts, a fixed door and potions, and a level that is won, for 200 seeds", async () => {
    await fc.assert(
      fc.asyncProperty(randomStates, designs, async (randomState, design) => {
        const levels = makeLevels(randomState, design);
        const [{ dungeon }] = levels;
        const things = thingsIn(dungeon);
        expect([levels.length, dungeon.goals.toSorted()]).toEqual([1, design.goals.toSorted()]);
        expect(ENEMY_KINDS.map((kind) => countOf(kind, things))).toEqual(
          ENEMY_KINDS.map((kind) => design.enemies[kind]),
        );
        expect(
          ["treasure", "exit", "switch", "closed door", "hover", "invisible"].map((thing) => countOf(thing, things)),
        ).toEqual([
          design.treasures,
          Number(design.goals.includes("exit")),
          design.goals.includes("switches") ? 3 : 0,
          1,
          1,
          1,
        ]);
        expectSolved(levels, design);
      }),
      { numRuns: 200, examples: [[deriveState("crowded"), MOST]] },
    );
  });

  test.each([
    [{ goals: [] }, "A game without a goal cannot be won."],
    [{ treasures: 0 }, "The goal is to collect all treasure, but there is none."],
    [{ enemies: { hunter: 0, strategist: 0, hound: 0, coward: 0 } }, "destroy all enemies, but there are none."],
    [{ treasures: 31 }, "The map has room for 30 treasures."],
    [{ treasures: 1.5 }, "Choose a whole number from 0 to 30."],
    [{ enemies: { ...MOST.enemies, hound: 1e9 } }, "The map has room for 5 hounds."],
    [{ enemies: { ...MOST.enemies, coward: -1 } }, "The map has room for 5 cowards."],
  ])("that is impossible is refused with the reason: %j", (change, reason) => {
    const design = { ...MOST, ...change };
    expect(game.settings.safeParse({ design }).error?.issues).toMatchObject([
      { path: ["design"], message: expect.stringContaining(reason) },
    ]);
    expect(() => makeDungeons(deriveState("any"), design)).toThrow(reason);
  });

  test.each(["map", "potions", "doors"])("has no say in the %s", (name) => {
    expect(game.settings.safeParse({ design: { ...MOST, [name]: 2 } }).error?.issues).toMatchObject([{ keys: [name] }]);
  });
});
