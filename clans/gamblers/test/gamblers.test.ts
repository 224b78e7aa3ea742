import { makeMember } from "@clanmelee/sdk/testing";
import { expect, it } from "vitest";
import Gamblers from "../src/index.ts";
import { betOnCure, betOnKill, Bluff } from "../src/strategies.ts";

const HIGHEST_ROLL = 1 - Number.EPSILON;
const SIDEKICKS = [10, 10, 10];
const loadedDice = (roll) => () => roll;
const gambler = makeMember({ clanId: 1, hitPoints: 20 });

it.each([
  [0, 95, [30, 30, 5]],
  [0, 105, [30, 30, 15]],
  [HIGHEST_ROLL, 100, [70]],
  [HIGHEST_ROLL, 830, [800]],
  [HIGHEST_ROLL, 831, [800, 1]],
])("a roll of %d turns a budget of %i into the stacks %j", (roll, budget, stacks) => {
  const members = new Gamblers(1, loadedDice(roll)).getClanMembers(budget);
  expect(members.map(({ hitPoints }) => hitPoints)).toEqual([...SIDEKICKS, ...stacks]);
});

it("bets only on a roll below its chance", () => {
  const play = (roll) => new Bluff(() => 33, 0.25, loadedDice(roll)).decideActionPoints(gambler, makeMember());
  expect([0.24, 0.25, 0.26].map(play)).toEqual([33, 10, 10]);
});

it("never bets against its own side, whatever the dice say", () => {
  const sureThing = new Bluff(() => 33, 1, loadedDice(0));
  const healer = makeMember({ clanId: 1, type: "healer" });
  expect(sureThing.decideActionPoints(gambler, healer)).toBe(0);
  expect(sureThing.decideActionPoints(healer, makeMember({ clanId: 2 }))).toBe(0);
  expect(sureThing.decideActionPoints(healer, gambler)).toBe(33);
});

it("never bets its last hit point", () => {
  const needing = (points) => makeMember({ hitPoints: points, maxHitPoints: 2 * points });
  expect([47, 48, 49].map((points) => betOnKill(gambler, needing(points)))).toEqual([47, 48, 48]);
  expect([47, 48, 49].map((points) => betOnCure(gambler, needing(points)))).toEqual([47, 48, 48]);
});
