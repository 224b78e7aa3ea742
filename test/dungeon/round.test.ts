import { dungeon as game } from "@clanmelee/dungeon";
import { deriveState, rankEntrants } from "@clanmelee/engine";
import { expect, test } from "vitest";
import fixture from "../../games/dungeon/conformance.ts";
import Champion from "../../games/dungeon/bots/champion/src/index.ts";
import Drifter from "../../games/dungeon/bots/drifter/src/index.ts";
import Magpie from "../../games/dungeon/bots/magpie/src/index.ts";
import { FIRST_DESIGN, GOALS, type Design } from "../../games/dungeon/src/levels/design.ts";
import { makeDungeons, tickLimitFor } from "../../games/dungeon/src/levels/index.ts";
import { levelsPassed, startRun } from "../../games/dungeon/src/rules/run.ts";
import { playOut } from "../../games/dungeon/src/rules/test-scenes.ts";
import { roundHelpersFor } from "../games/round-helpers.ts";

const { example, botThat, playRound } = roundHelpersFor(game, fixture, "seed");

const SEEDS = 20;

/** For each seed, the levels that each bot passes. */
const levelsOf = (bots: (new () => Champion | Drifter | Magpie)[], design: Design | null) =>
  Array.from({ length: SEEDS }, (_, seed) => {
    const dungeons = makeDungeons(deriveState(String(seed)), design);
    return bots.map((Bot) => levelsPassed(playOut(new Bot(), startRun(dungeons, tickLimitFor(design)))));
  });

test("the example bots pass about 1, 3 and 10 levels, so the best finishes the campaign", () => {
  const rounds = levelsOf([Drifter, Magpie, Champion], null);
  const meanOf = (bot: number) => rounds.reduce((sum, round) => sum + round[bot], 0) / SEEDS;
  expect([0, 1, 2].map((bot) => Math.round(meanOf(bot)))).toEqual([1, 3, 10]);
  expect(rounds.filter(([drifter, magpie, champion]) => drifter > magpie || magpie >= champion)).toEqual([]);
  expect(rounds.filter(([, , champion]) => champion === 10).length).toBeGreaterThan(SEEDS / 2);
});

test("the best bot wins most custom games that have every goal", () => {
  const wins = levelsOf([Champion], { ...FIRST_DESIGN, goals: [...GOALS] }).filter(([passed]) => passed === 1);
  expect(wins.length).toBeGreaterThan(SEEDS / 2);
});

test("entrants play the same levels apart, and rank by levels, then treasure, then ticks", async () => {
  const names = ["drifter", "../starter", "magpie", "champion", "champion"];
  const round = await playRound([...names.map(example), botThat("")]);
  expect([round.faults, round.places]).toEqual([[], [5, 4, 3, 1, 1, 6]]);
  expect(round.scores!.map(({ title }) => title)).toEqual(["Levels", "Treasure", "Ticks to spare"]);
  // A change that moves these must raise `rulesVersion`.
  expect(round.scores!.map(({ values }) => values)).toMatchInlineSnapshot(`
    [
      [
        1,
        1,
        3,
        10,
        10,
        0,
      ],
      [
        0,
        0,
        4,
        54,
        54,
        0,
      ],
      [
        560,
        564,
        1660,
        5034,
        5034,
        0,
      ],
    ]
  `);
  const lines = game.narrate(round, [...names, "idler"]);
  expect(lines).toContain("champion passed every level, after 966 ticks and with 54 treasures.");
  expect(lines.filter((line) => line.startsWith("  in level 10, tick 0,"))).toHaveLength(2);
  expect(lines.slice(-2)).toEqual([
    "idler ran out of ticks in level 1, after 600 ticks and with 0 treasures.",
    expect.stringMatching(/^  in level 1, tick 0, at x \d+, y \d+: wait × 600$/),
  ]);
});

test("a forfeit never ranks above honest play that passes nothing", async () => {
  const round = await playRound([botThat("throw new Error();"), botThat("")]);
  const standings = rankEntrants([{ name: "crasher" }, { name: "idler" }], [{ ...round, tier: "campaign" }], [3]);
  expect(standings.map(({ name, bonus }) => [name, bonus])).toEqual([
    ["idler", 0],
    ["crasher", 0],
  ]);
});

test("a custom design is played in place of the campaign", async () => {
  const design = { goals: ["treasure", "enemies"], treasures: 7, enemies: { hunter: 2 } };
  const { details } = await playRound([example("champion"), example("magpie")], { design });
  expect(details.design).toMatchObject(design);
  expect(details.runs).toMatchObject([
    { ending: "passed", levels: 1, treasure: 7 },
    { ending: "time", levels: 0, recording: expect.stringMatching(/^.{1500}$/) },
  ]);
});

test("an illegal action costs only its tick, and the owner is told why", async () => {
  const actions = [
    "equip arrows 99",
    "equip arrows -1",
    "light",
    "drink hover",
    "equip arrows 1.5",
    "equip arrows NaN",
  ];
  const { faults, logs } = await playRound([botThat(`return ${JSON.stringify(actions)}[seen[0].tick] ?? "wait";`)]);
  expect(faults).toEqual([]);
  expect(logs[0].text.trim().split("\n")).toEqual([
    expect.stringMatching(/^A move was wasted in level 1, tick 0, at x \d+, y \d+: You have no arrow\.$/),
    expect.stringMatching(/tick 1.*You have no arrow/),
    expect.stringMatching(/tick 2.*Drop one first/),
    expect.stringMatching(/tick 3.*You have no hover potion/),
    expect.stringMatching(/tick 4.*You have no arrow/),
    "In all there were 6 wasted moves.",
  ]);
});

test.each(['"equip treasure"', '"equip arrows many"', "undefined", "0", '["up"]'])(
  "%s is no action: the fault says what is wanted and when",
  async (answer) => {
    const { faults, details } = await playRound([botThat(`if (seen[0].tick === 2) return ${answer};`)]);
    expect(faults).toMatchObject([{ kind: "invalid", turn: 3, file: "index.js" }]);
    expect(faults[0].message).toMatch(/^act returned .*\. It must return an action, .* in level 1, tick 2, at x/);
    expect(details.runs).toMatchObject([{ ending: "forfeited", recording: "ee" }]);
  },
);
