import { expect, it } from "vitest";
import { GuardFactory, NurseFactory } from "../src/factories.ts";
import Monks from "../src/index.ts";

const total = (monks) => monks.reduce((sum, monk) => sum + monk.hitPoints, 0);

it.each([
  [GuardFactory, 599, [300, 299]],
  [GuardFactory, 600, [300, 300]],
  [GuardFactory, 601, [201, 200, 200]],
  [NurseFactory, 47, [24, 23]],
  [NurseFactory, 201, [67, 67, 67]],
])("%o divides %i into %j", (Factory, budget, sizes) => {
  expect(new Factory().makeMonks(3, budget).map((monk) => monk.hitPoints)).toEqual(sizes);
});

it.each([95, 100, 105, 999, 1000, 1001])("the monastery spends all of %i, half of it on healers", (budget) => {
  const monks = new Monks(3).getClanMembers(budget);

  expect(total(monks)).toBe(budget);
  expect(total(monks.filter((monk) => monk.type === "healer"))).toBe(Math.floor(budget / 2));
  expect(new Set(monks.map((monk) => monk.clanId))).toEqual(new Set([3]));
});
