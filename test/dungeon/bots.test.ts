import { deriveState } from "@clanmelee/engine";
import { expect, test } from "vitest";
import Champion from "../../games/dungeon/bots/champion/src/index.ts";
import Drifter from "../../games/dungeon/bots/drifter/src/index.ts";
import Magpie from "../../games/dungeon/bots/magpie/src/index.ts";
import { FIRST_DESIGN, GOALS, type Design } from "../../games/dungeon/src/levels/design.ts";
import { makeDungeons, tickLimitFor } from "../../games/dungeon/src/levels/index.ts";
import { levelsPassed, startRun } from "../../games/dungeon/src/rules/run.ts";
import { playOut } from "./scenes.ts";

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
  expect(rounds.filter(([, , champion]) => champion === 10).length).toBeGreaterThan(SEEDS / 2);
});

test("the best bot wins most custom games that have every goal", () => {
  const wins = levelsOf([Champion], { ...FIRST_DESIGN, goals: [...GOALS] }).filter(([passed]) => passed === 1);
  expect(wins.length).toBeGreaterThan(SEEDS / 2);
});
