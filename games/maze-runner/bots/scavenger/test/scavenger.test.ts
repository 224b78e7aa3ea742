import { drawMaze } from "@clanmelee/sdk/maze-runner/testing";
import { expect, it } from "vitest";
import Scavenger from "../src/index.ts";

it.each([
  ["b", "right"],
  ["B", "down"],
  ["G", "fire right"],
])("with %s in the way, moves %s", (sign, move) => {
  expect(new Scavenger().nextMove(drawMaze([`@${sign}X`, "..."]))).toBe(move);
});

it("turns aside for a near coin only", () => {
  expect(new Scavenger().nextMove(drawMaze(["$....@X"]))).toBe("left");
  expect(new Scavenger().nextMove(drawMaze(["$.....@X"]))).toBe("right");
});
