import { gameById } from "@clanmelee/registry";
import { expect, test } from "vitest";
import { writePackage } from "../support/clans.ts";
import { runner } from "../support/rounds.ts";
import type { ConformanceFixture } from "./fixture.ts";

test.each(["dungeon", "maze-runner", "wwwordz"])(
  "in %s a bot's Math.random depends on the round, and not on who else has entered",
  async (id) => {
    const game = gameById(id);
    const fixture: ConformanceFixture = (await import(`../../games/${id}/conformance.ts`)).default;
    const settings = game.settings.parse(fixture.settings);
    const source = fixture.bot({ name: "Gambler", top: "console.log(Math.random());", act: "throw 1;" });
    const [gambler] = await runner.load(game, settings, [writePackage({ "index.js": source })]);
    const rounds = await runner.playRounds(
      game.planRounds("seed", settings).map((plan) => ({ game, settings, plan, entrants: [gambler, gambler] })),
    );
    const [first, second] = rounds.map(({ logs }) => logs.map(({ text }) => text));
    expect(first).toEqual([expect.stringMatching(/^0\.\d+/), first[0]]);
    expect(second).not.toContain(first[0]);
  },
);
