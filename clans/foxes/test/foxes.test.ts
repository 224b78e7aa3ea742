import { makeMember } from "@clanmelee/sdk/testing";
import { expect, it } from "vitest";
import Foxes from "../src/index.ts";
import { Always, Loyal, Pouncing, Wary } from "../src/strategies.ts";

// An odd number that no decorator would answer shows that the inner strategy was asked.
const inner = new Always(7);
const fox = makeMember({ clanId: 1, hitPoints: 100 });
const answer = (strategy, other, me = fox) => strategy.decideActionPoints(me, makeMember({ clanId: 2, ...other }));
const litter = (budget) => Array.from(new Foxes(1).getClanMembers(budget), (member) => member.hitPoints);

it("yields three cubs, then hunters until nothing is left", () => {
  expect(litter(95)).toEqual([4, 4, 4, 83]);
  expect(litter(105)).toEqual([5, 5, 5, 90]);
  expect(litter(859)).toEqual([20, 20, 20, 400, 399]);
  expect(litter(860)).toEqual([20, 20, 20, 400, 400]);
  expect(litter(861)).toEqual([20, 20, 20, 400, 400, 1]);
});

it("Loyal lets warriors act on enemies and healers on friends", () => {
  const healer = makeMember({ clanId: 1, type: "healer" });

  expect([1, 2].map((clanId) => answer(new Loyal(inner), { clanId }))).toEqual([0, 7]);
  expect([1, 2].map((clanId) => answer(new Loyal(inner), { clanId }, healer))).toEqual([7, 0]);
});

it("Wary runs from enemy warriors that are at least as strong, and from nobody else", () => {
  expect([99, 100, 101].map((hitPoints) => answer(new Wary(inner), { hitPoints }))).toEqual([7, 0, 0]);
  expect(answer(new Wary(inner), { type: "healer", hitPoints: 500 })).toBe(7);
  expect(answer(new Wary(inner), { clanId: 1, hitPoints: 500 })).toBe(7);
});

it("Pouncing finishes off prey of up to half its size", () => {
  expect([3, 49, 50, 51].map((hitPoints) => answer(new Pouncing(inner), { hitPoints }))).toEqual([7, 49, 50, 7]);
});

it("a hunter does not pounce on a cub", () => {
  const [cub, , , hunter] = new Foxes(1).getClanMembers(1000);

  expect(hunter.decideActionPoints(cub)).toBe(0);
});
