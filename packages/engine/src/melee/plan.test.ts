import { expect, it } from "vitest";
import { planRounds } from "./plan.ts";
import { meleeSettings } from "./settings.ts";

const plan = (settings: object, seed = "s") => planRounds(seed, meleeSettings.parse(settings));

it("plans five rounds at each of six budgets, within 5%", () => {
  const plans = plan({});
  expect(plans.map(({ round }) => round)).toEqual(Array.from({ length: 30 }, (_, index) => index + 1));
  plans.forEach(({ tier, hitPoints }, index) => {
    const base = 10 ** (2 + Math.floor(index / 5));
    expect(tier).toBe(String(base));
    expect(Math.abs(hitPoints - base)).toBeLessThanOrEqual(base / 20);
  });
  expect(new Set(plans.map(({ seed }) => seed)).size).toBe(30);
});

it("draws each budget from 95 to 105, ends included, about equally often", () => {
  const byBudget = Map.groupBy(plan({ hitPoints: [100], repeat: 5500 }), ({ hitPoints }) => hitPoints);
  expect([...byBudget.keys()].sort((a, b) => a - b)).toEqual([95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105]);
  for (const rounds of byBudget.values()) expect(Math.abs(rounds.length - 500)).toBeLessThan(85);
});

it("gives a tier the same rounds with and without the others, and others for another seed", () => {
  const seedsOf = (plans: ReturnType<typeof plan>) =>
    plans.filter(({ tier }) => tier === "1000").map(({ seed }) => seed);
  expect(seedsOf(plan({ hitPoints: [1000] }))).toEqual(seedsOf(plan({})));
  expect(seedsOf(plan({}, "t"))).not.toContain(seedsOf(plan({}))[0]);
});
