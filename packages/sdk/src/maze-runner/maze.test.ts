import { expect, test } from "vitest";
import { drawMaze } from "./testing.ts";

const maze = drawMaze(["@X$", ".b."]);
const [coin] = maze.squaresWith("coin");

test("a path leads over everything but walls and what is avoided", () => {
  const avoiding = (...tiles) => maze.pathTo(coin, (square) => tiles.includes(maze.tileAt(square)));
  expect([avoiding(), avoiding("exit"), avoiding("exit", "small-bomb")]).toEqual([
    ["right", "right"],
    ["down", "right", "right", "up"],
    undefined,
  ]);
});

test("a path to a square from an empty list is refused", () => {
  expect(() => maze.pathTo(maze.squaresWith("armour")[0])).toThrow("that list may be empty");
});

test("a square given as two numbers is refused", () => {
  expect(() => maze.tileAt(1, 0)).toThrow("tileAt needs one square");
});
