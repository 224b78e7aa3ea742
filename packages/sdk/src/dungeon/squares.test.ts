import { expect, test } from "vitest";
import { isOpen, tileAt } from "./index.ts";
import { drawSituation } from "./testing.ts";

const ROWS = ["@#O_", "D/XB"];
const SQUARES = [0, 1].flatMap((y) => [0, 1, 2, 3].map((x) => ({ x, y })));
const situation = drawSituation(ROWS);

test("each square has its tile, and all round the map is wall", () => {
  expect(SQUARES.map((square) => tileAt(situation, square)).join()).toBe(
    "floor,wall,pit,switch,closed door,open door,exit,floor",
  );
  const outside = [
    { x: -1, y: 0 },
    { x: 4, y: 0 },
    { x: 0, y: -1 },
    { x: 0, y: 2 },
  ];
  expect(outside.map((square) => tileAt(situation, square))).toEqual(Array(4).fill("wall"));
});

test.each([
  [false, "10010110"],
  [true, "10111111"],
])("what is open depends on hovering: %s", (isHovering, open) => {
  const seen = drawSituation(ROWS, { isHovering });
  expect(SQUARES.map((square) => Number(isOpen(seen, square))).join("")).toBe(open);
});

test("a square without its situation, or as two numbers, is refused", () => {
  expect(() => isOpen(SQUARES[0])).toThrow("need the situation and then a square");
  expect(() => tileAt(drawSituation(ROWS), 1, 0)).toThrow("need the situation and then a square");
});
