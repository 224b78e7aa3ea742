import { join } from "node:path";
import { dungeon as game } from "@clanmelee/dungeon";
import { rankEntrants, type RoundRecord } from "@clanmelee/engine";
import { ROOT, Runner } from "@clanmelee/runner";
import { afterAll, expect, test } from "vitest";
import specimen from "../../games/dungeon/conformance.ts";
import type { DungeonDetails } from "../../games/dungeon/src/round.ts";
import { writePackage } from "../support/clans.ts";

const runner = new Runner({ jobs: 1 });
afterAll(() => runner.close());

const example = (name: string) => join(ROOT, game.examples, name);
const botThat = (act: string) => writePackage({ "index.js": specimen.bot({ name: "Subject", top: "", act }) });

async function playRound(locations: string[], given: object = {}) {
  const settings = game.settings.parse(given);
  const entrants = await runner.load(game, settings, locations);
  const plan = game.planRounds("seed", settings)[0];
  return { ...plan, ...((await runner.playRound({ game, settings, plan, entrants })) as RoundRecord<DungeonDetails>) };
}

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
  expect(game.narrate(round, [...names, "idler"]).slice(-2)).toMatchInlineSnapshot(`
    [
      "champion passed every level, after 966 ticks and with 54 treasures.",
      "idler ran out of ticks in level 1, after 600 ticks and with 0 treasures.",
    ]
  `);
});

test("a forfeit never ranks above honest play that passes nothing", async () => {
  const round = await playRound([botThat("throw new Error();"), botThat("")]);
  const standings = rankEntrants([{ name: "crasher" }, { name: "idler" }], [round], [3]);
  expect(standings.map(({ name, bonus }) => [name, bonus])).toEqual([
    ["idler", 0],
    ["crasher", 0],
  ]);
});

test("a custom design is played in place of the campaign", async () => {
  const design = { goals: ["treasure", "enemies"], treasures: 7, enemies: { hunter: 2 } };
  const { tier, details } = await playRound([example("champion"), example("magpie")], { design });
  expect(tier).toBe("custom");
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
