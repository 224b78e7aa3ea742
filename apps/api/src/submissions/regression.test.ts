import { expect, test } from "vitest";
import { summarise } from "./check-summaries.ts";
import { bestOf, describeRegression } from "./regression.ts";

const version = (number: number, points: number, ok: boolean) => ({
  versionLabel: String(number),
  check: { points, outOf: 20, errors: ok ? 0 : 1, firstError: null },
});

test.each([
  [15, false, 15, false, null],
  [20, true, 15, false, null],
  [10, false, 15, false, expect.stringContaining("version 1: its likely mark is 10 of 20, down from 15.")],
  [20, false, 20, true, expect.stringContaining("version 1: it has errors, and version 1 had none.")],
])("%d points (ok: %s) after %d (ok: %s)", (points, ok, pointsBefore, okBefore, notice) => {
  expect(describeRegression(version(2, points, ok), version(1, pointsBefore, okBefore), true)).toEqual(notice);
});

test("the best version has no errors, and then the highest mark", () => {
  const [flawed, low, high] = [version(1, 20, false), version(2, 5, false), version(3, 20, true)];
  expect([bestOf([low, flawed]), bestOf([low, flawed, high, version(4, 20, true)])]).toEqual([flawed, high]);
});

test("a report of version 0.1 is marked by today's rule", () => {
  const parts = [5, 2.5, 5, 5].map((points) => ({ title: "", points, outOf: 5 }));
  expect(summarise({ problems: [], mark: { points: 17.5, outOf: 20, parts } }).points).toBe(12.5);
});
