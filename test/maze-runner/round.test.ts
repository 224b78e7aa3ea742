import { mazeRunner as game } from "@clanmelee/maze-runner";
import { Runner } from "@clanmelee/runner";
import { afterAll, expect, test } from "vitest";
import specimen from "../../games/maze-runner/conformance.ts";
import { writePackage } from "../support/clans.ts";

const runner = new Runner({ jobs: 1 });
afterAll(() => runner.close());
const settings = game.settings.parse(specimen.settings);

async function playWith(act: string) {
  const source = specimen.bot({ name: "Subject", top: "", act });
  const entrants = await runner.load(game, settings, [writePackage({ "index.js": source })]);
  return runner.playRound({ game, settings, plan: game.planRounds("seed", settings)[0], entrants });
}

test("illegal moves cost only their ticks, and the owner is told the first few and their number", async () => {
  const { faults, logs, details } = await playWith(`return "up";`);
  const lines = logs[0].text.trim().split("\n");
  expect([faults, lines.length]).toEqual([[], 6]);
  expect(lines[0]).toBe(`A move was wasted in tick 1, at x 1, y 1: "up" leads into a wall.`);
  expect(lines[5]).toBe("In all there were 300 wasted moves.");
  expect(details).toMatchObject({ runs: [{ ending: "out of time" }] });
});

test("an answer that is no move says what is wanted and when, and its replay leads up to it", async () => {
  const { faults, details } = await playWith(`return this.moves++ < 2 ? "wait" : "fire";`);
  expect(faults).toMatchObject([{ kind: "invalid", turn: 3, file: "index.js" }]);
  expect(faults[0].message).toMatch(/^nextMove returned "fire"\. It must return a move: .* in tick 3, at x 1, y 1\.$/);
  expect(details).toMatchObject({ runs: [{ ending: "forfeited", recording: "aa", score: 0 }] });
});

test("a runner that replaces built-ins cannot make a move that does not exist", async () => {
  const { faults } = await playWith(`Array.prototype.indexOf = () => 0.5; Array.prototype[0.5] = "wait";`);
  expect(faults).toMatchObject([{ kind: "invalid", message: expect.stringContaining("was not a move") }]);
});

test("where a slow runner was stopped leaves no trace in the result", async () => {
  const { faults, details } = await playWith("if (this.moves === 9) for (;;);");
  expect(faults).toMatchObject([{ kind: "timeout", message: expect.not.stringContaining("in tick") }]);
  expect(details).toMatchObject({ runs: [{ recording: "" }] });
});
