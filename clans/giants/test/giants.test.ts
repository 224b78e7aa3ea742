import { makeMember, withHitPoints } from "@clanmelee/sdk/testing";
import { expect, it } from "vitest";
import Giants from "../src/index.ts";
import { Bonesetter, Crusher, Herbalist, Stomper } from "../src/members.ts";

const US = 4;
const enemyOf = (hitPoints) => makeMember({ clanId: 5, hitPoints });

it.each([
  [95, [83, 4, 4, 4]],
  [100, [85, 5, 5, 5]],
  [105, [90, 5, 5, 5]],
  [1170, [996, 58, 58, 58]],
  [1171, [498, 29, 29, 29, 498, 29, 29, 29]],
])("divides a budget of %i into %j", (budget, sizes) => {
  expect(new Giants(US).getClanMembers(budget).map((giant) => giant.hitPoints)).toEqual(sizes);
});

it("has one of each kind in a family", () => {
  const kinds = new Giants(US).getClanMembers(95).map((giant) => giant.constructor);
  expect(kinds).toEqual([Crusher, Stomper, Herbalist, Bonesetter]);
});

it("neither hits a friend nor heals an enemy", () => {
  expect(new Crusher(US, 100).decideActionPoints(makeMember({ clanId: US }))).toBe(0);
  expect(new Herbalist(US, 100).decideActionPoints(enemyOf(100))).toBe(0);
  expect(new Herbalist(US, 100).decideActionPoints(makeMember({ clanId: US }))).toBe(10);
});

it("crushes with at most a full swing, which shrinks with the crusher's health", () => {
  const crusher = withHitPoints(new Crusher(US, 1000), { hitPoints: 100, maxHitPoints: 900 });
  expect([9, 39, 40, 41].map((size) => crusher.decideActionPoints(enemyOf(size)))).toEqual([10, 39, 40, 40]);
});

it("stomps on enemies of up to 50 hit points, if they are no larger than the stomper", () => {
  expect([49, 50, 51].map((size) => new Stomper(US, 58).decideActionPoints(enemyOf(size)))).toEqual([49, 50, 10]);
  expect([29, 30].map((size) => new Stomper(US, 29).decideActionPoints(enemyOf(size)))).toEqual([29, 10]);
});

it("sets bones for at most half of the healer's health", () => {
  const woundedBy = (wounds) => makeMember({ clanId: US, hitPoints: 500 - wounds, maxHitPoints: 500 });
  const bonesetter = new Bonesetter(US, 40);
  expect([49, 50, 51].map((wounds) => bonesetter.decideActionPoints(woundedBy(wounds)))).toEqual([49, 50, 50]);
});
