import { deriveState } from "@clanmelee/engine";
import { mazeRunner as game } from "@clanmelee/maze-runner";
import { expect, test } from "vitest";
import Scavenger from "../../games/maze-runner/bots/scavenger/src/index.ts";
import TreasureHunter from "../../games/maze-runner/bots/treasure-hunter/src/index.ts";
import WallHugger from "../../games/maze-runner/bots/wall-hugger/src/index.ts";
import fixture from "../../games/maze-runner/conformance.ts";
import { DIFFICULTIES } from "../../games/maze-runner/src/levels/difficulty.ts";
import { playOut } from "../../games/maze-runner/src/rules/test-runs.ts";
import { roundHelpersFor } from "../games/round-helpers.ts";
import { runner } from "../support/rounds.ts";

const { botThat, playRound } = roundHelpersFor(game, fixture, "seed");
const playWith = (act: string) => playRound([botThat(act)], fixture.settings);

test.each(DIFFICULTIES)("the example runners rank in their intended order: %s", (difficulty) => {
  for (const seed of ["one", "two"]) {
    const mazes = Array.from({ length: game.settings.parse({}).repeat }, (_, round) => deriveState(seed, round));
    const [weak, middling, strong] = [WallHugger, Scavenger, TreasureHunter].map((Bot) =>
      mazes.reduce((sum, randomState) => sum + playOut(new Bot(), difficulty, randomState).score, 0),
    );
    expect(weak).toBeLessThan(middling);
    expect(middling).toBeLessThan(strong);
  }
});

test("a seed's maze and score stay the same until rulesVersion is raised", () => {
  const { score, run } = playOut(new TreasureHunter(), "medium", deriveState("pinned"));
  expect([game.rulesVersion, score, run.ticks]).toEqual([1, 1106, 317]);
});

test("illegal moves cost only their ticks, and the owner is told the first few and their number", async () => {
  const { faults, logs, details } = await playWith(`return "up";`);
  const lines = logs[0].text.trim().split("\n");
  expect([faults, lines.length]).toEqual([[], 6]);
  expect(lines[0]).toBe(`A move was wasted in tick 1, at x 1, y 1: "up" leads into a wall.`);
  expect(lines[5]).toBe("In all there were 300 wasted moves.");
  expect(details).toMatchObject({ runs: [{ ending: "out of time" }] });
});

test("a round is narrated move by move", async () => {
  const round = await playWith(`return this.moves++ === 2 ? "toggle" : "fire up";`);
  expect(game.narrate(round, ["Subject"])).toEqual([
    "Subject ran out of time after 300 moves, and scored 0.",
    "  in tick 1, at x 1, y 1: fire up × 2",
    "  in tick 3, at x 1, y 1: toggle",
    "  in tick 4, at x 1, y 1: fire up × 6",
    `  in tick 10, at x 1, y 1: fire up × 291, wasted: the gun is empty. Take the sword with "toggle".`,
  ]);
});

test("an answer that is no move says what is wanted and when, and its replay leads up to it", async () => {
  const { faults, details } = await playWith(`return this.moves++ < 2 ? "wait" : "fire";`);
  expect(faults).toMatchObject([{ kind: "invalid", turn: 3, file: "index.js" }]);
  expect(faults[0].message).toMatch(/^nextMove returned "fire"\. It must return a move: .* in tick 3, at x 1, y 1\.$/);
  expect(details).toMatchObject({ runs: [{ ending: "forfeited", recording: "aa", score: 0 }] });
});

test("the check reports a wrong answer once, though it differs from maze to maze", async () => {
  const wholePath = botThat("return seen[0].pathTo(seen[0].exit);");
  const { report } = await runner.checkLocation(game, game.settings.parse({}), wholePath);
  expect(report.problems.filter(({ kind }) => kind === "invalid")).toMatchObject([
    { message: expect.stringMatching(/^nextMove returned \[.* It happened in \d+ of the check's runs\.$/) },
  ]);
});

test("a runner that replaces built-ins cannot make a move that does not exist", async () => {
  const { faults } = await playWith(`Array.prototype.indexOf = () => 0.5; Array.prototype[0.5] = "wait";`);
  expect(faults).toMatchObject([{ kind: "invalid", message: expect.stringContaining("was not a move") }]);
});

test("where a slow runner was stopped leaves no trace in the result", async () => {
  const { faults, details } = await playWith("if (this.moves === 9) for (;;);");
  expect(faults).toMatchObject([{ kind: "timeout", message: expect.stringContaining("in tick 10") }]);
  expect(details).toMatchObject({ runs: [{ recording: "" }] });
});
