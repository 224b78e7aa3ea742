import { expect, test } from "vitest";
import { pointsFor, Table } from "./index.ts";

const table = new Table("ABCD efgh\nijkl mnop");

test("a word scores 2^(letters − 2) − 1, from three letters on", () => {
  expect([0, 1, 2, 3, 4, 5, 6, 16].map((length) => pointsFor("a".repeat(length)))).toEqual([
    0, 0, 0, 1, 3, 7, 15, 16_383,
  ]);
});

test.each([
  [0, 0, "bef"],
  [1, 3, "cdgkl"],
  [2, 1, "efgikmno"],
])("the cell at %i, %i has neighbours in up to eight directions", (row, column, letters) => {
  expect(table.neighboursOf(table.cellAt(row, column)!).map(({ letter }) => letter)).toEqual(letters.split(""));
});

test("there is no cell off the table", () => {
  for (const [row, column] of [
    [0, 4],
    [1, -1],
    [-1, 3],
    [4, 0],
  ])
    expect(table.cellAt(row, column)).toBeUndefined();
});

test.each([5, "a", undefined])("%j is no cell to ask the neighbours of", (cell) => {
  expect(() => table.neighboursOf(cell)).toThrow("neighboursOf needs one of table.cells");
});

test.each(["abc", "abcd efgh ijkl mnop q", "abcd efgh ijkl mno1"])("%j is no table of 4 × 4", (letters) => {
  expect(() => new Table(letters)).toThrow("A table needs 16 letters from a to z");
});
