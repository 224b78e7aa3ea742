import { drawMaze } from "@clanmelee/sdk/maze-runner/testing";
import { expect, it } from "vitest";
import TreasureHunter from "../src/index.ts";

it.each([
  [100, "left"],
  [5, "right"],
])("with %i ticks left between a coin and the exit, moves %s", (ticksLeft, move) => {
  expect(new TreasureHunter().nextMove(drawMaze(["$.@.X"], {}, ticksLeft))).toBe(move);
});

it("takes out the gun for a monster in sight, and shoots", () => {
  const rows = ["G..@X"];

  expect(new TreasureHunter().nextMove(drawMaze(rows))).toBe("toggle");
  expect(new TreasureHunter().nextMove(drawMaze(rows, { weapon: "gun" }))).toBe("fire left");
});
