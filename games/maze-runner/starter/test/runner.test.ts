import { drawMaze } from "@clanmelee/sdk/maze-runner/testing";
import { expect, it } from "vitest";
import MyRunner from "../src/index.ts";

it("goes round a wall to the exit", () => {
  // prettier-ignore
  const maze = drawMaze([
    "@#X",
    "...",
  ]);

  expect(new MyRunner().nextMove(maze)).toBe("down");
});

it("attacks a monster that is in the way", () => {
  expect(new MyRunner().nextMove(drawMaze(["@G.X"]))).toBe("fire right");
});
