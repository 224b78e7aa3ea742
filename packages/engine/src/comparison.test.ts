import { expect, it } from "vitest";
import { compareVersions } from "./comparison.ts";
import { winRate } from "./intervals.ts";

const rounds = (wins: number, of: number, tier = "100") =>
  Array.from({ length: of }, (_, round) => ({
    tier,
    winner: round < wins ? 0 : 1,
    places: round < wins ? [1, 2] : [2, 1],
  }));

it.each([
  [0, 10, 0, 0.2775],
  [5, 10, 0.2366, 0.7634],
  [10, 10, 0.7225, 1],
])("gives %i wins of %i Wilson's interval", (wins, of, low, high) => {
  expect(winRate(wins, of)).toEqual({ value: wins / of, low: expect.closeTo(low, 3), high: expect.closeTo(high, 3) });
});

it.each([
  [10, 13, "unclear"],
  [0, 0, "unclear"],
  [5, 20, "better"],
  [20, 5, "worse"],
])("finds %i wins of 30 against %i %s", (before, after, verdict) => {
  expect(compareVersions(rounds(before, 30), rounds(after, 30)).overall.verdict).toBe(verdict);
});

it("judges each tier apart", () => {
  const { tiers, overall } = compareVersions(
    [...rounds(25, 30), ...rounds(5, 30, "1000")],
    [...rounds(5, 30), ...rounds(25, 30, "1000")],
  );
  expect([...tiers, overall].map(({ verdict }) => verdict)).toEqual(["worse", "better", "unclear"]);
});

it.each([
  [[5, 5, 5, 5, 5, 5], [6, 7, 6, 6, 5, 9], "better"],
  [[6, 7, 6, 6, 5, 9], [5, 5, 5, 5, 5, 5], "worse"],
  [[5, 5, 5, 5, 5, 5], [6, 4, 6, 4, 6, 6], "unclear"],
  [[5, 5, 5, 5, 5, 5], [5, 5, 5, 5, 5, 5], "unclear"],
])("judges a bot that never leads a batch by its own wins: %j against %j is %s", (before, after, verdict) => {
  const batches = (wins: number[]) =>
    wins.map((own) => ({ tier: "all", winner: null, wins: [own, 20], places: [2, 1] }));
  expect(compareVersions(batches(before), batches(after)).overall.verdict).toBe(verdict);
});
