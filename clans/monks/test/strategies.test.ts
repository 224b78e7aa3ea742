import { makeMember } from "@clanmelee/sdk/testing";
import { expect, it } from "vitest";
import { Defend, Restore, Smite, TendWarriors } from "../src/strategies.ts";

const friend = (hitPoints, type = "warrior") => ({ clanId: 0, type, hitPoints, maxHitPoints: 200 });
const enemy = (hitPoints, type = "warrior") => ({ ...friend(hitPoints, type), clanId: 1 });

it.each([
  ["Restore has nothing to cure 1 below the maximum", Restore, 50, friend(199), 0],
  ["Restore cures the rest", Restore, 50, friend(198), 1],
  ["Restore spends all but its last hit point", Restore, 50, friend(91), 108],
  ["Restore spends no more than that", Restore, 50, friend(90), 108],
  ["Restore runs from enemies", Restore, 50, enemy(90), 0],
  ["TendWarriors cures what it can afford", TendWarriors, 50, friend(140), 59],
  ["TendWarriors stops at half of its health", TendWarriors, 50, friend(138), 60],
  ["TendWarriors pays nothing for a healer", TendWarriors, 50, friend(138, "healer"), 10],
  ["TendWarriors runs from enemies", TendWarriors, 50, enemy(138), 0],
  ["Smite pays at half health", Smite, 50, enemy(80), 50],
  ["Smite stops paying below half health", Smite, 49, enemy(80), 10],
  ["Smite spares friends", Smite, 50, friend(80), 0],
  ["Defend kills a warrior of its own size", Defend, 50, enemy(50), 50],
  ["Defend pays nothing against a larger one", Defend, 50, enemy(51), 10],
  ["Defend pays nothing against a healer", Defend, 50, enemy(50, "healer"), 10],
  ["Defend spares friends", Defend, 50, friend(50), 0],
])("%s", (_, Strategy, hitPoints, other, points) => {
  const monk = makeMember({ clanId: 0, hitPoints, maxHitPoints: 100, decider: new Strategy() });

  expect(monk.decideActionPoints(makeMember(other))).toBe(points);
});
