import { expect, test } from "vitest";
import { describeRegression } from "./regression.ts";

const version = (number: number, points: number, ok: boolean) => {
  const parts = [
    { title: "compiles", points: 5, outOf: 5 },
    { title: "plays without a fault", points: points - 5, outOf: 15 },
  ];
  return { version: number, report: { ok, mark: { points, outOf: 20, parts } } };
};

test.each([
  [15, false, 15, false, null],
  [20, true, 15, false, null],
  [10, false, 15, false, expect.stringContaining("version 1: its likely mark is 10 of 20, down from 15.")],
  [20, false, 20, true, expect.stringContaining("version 1: it has errors, and version 1 had none.")],
])("%d points (ok: %s) after %d (ok: %s)", (points, ok, pointsBefore, okBefore, notice) => {
  expect(describeRegression(version(2, points, ok), version(1, pointsBefore, okBefore))).toEqual(notice);
});

test("a report of version 0.1 is compared by today's rule", () => {
  const parts = [5, 2.5, 5, 5].map((points) => ({ title: "", points, outOf: 5 }));
  const old = { version: 1, report: { ok: false, mark: { points: 17.5, outOf: 20, parts } } };
  expect(describeRegression(version(2, 12.5, false), old)).toBeNull();
  expect(describeRegression(version(2, 12, false), old)).toContain("12 of 20, down from 12.5.");
});
