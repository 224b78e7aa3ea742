import { drawMaze } from "@clanmelee/sdk/maze-runner/testing";
import { expect, it } from "vitest";
import WallHugger from "../src/index.ts";

it("turns right where it can, even away from the exit", () => {
  expect(new WallHugger().nextMove(drawMaze(["@X", ".#"]))).toBe("down");
});

it("turns back at a big bomb", () => {
  expect(new WallHugger().nextMove(drawMaze([".@BX"]))).toBe("left");
});
