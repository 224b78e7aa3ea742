import { interact, makeMember } from "@clanmelee/sdk/testing";
import { describe, expect, it } from "vitest";
import Hornets from "../src/index.ts";
import { Refuel, Sting } from "../src/strategies.ts";

describe("Hornets", () => {
  it.each([
    { budget: 95, members: 4, spent: 94 },
    { budget: 100, members: 4, spent: 100 },
    { budget: 105, members: 4, spent: 104 },
    { budget: 1400, members: 4, spent: 1400 },
    { budget: 1401, members: 8, spent: 1400 },
    { budget: 10_500_000, members: 30_000, spent: 10_500_000 },
  ])("spends $spent of $budget on $members members", ({ budget, members, spent }) => {
    const hornets = new Hornets(1).getClanMembers(budget);

    expect(hornets).toHaveLength(members);
    expect(hornets.reduce((total, hornet) => total + hornet.hitPoints, 0)).toBe(spent);
  });
});

describe("Sting", () => {
  it.each([
    { stake: 0.5, enemy: 109, penalty: 50, kills: true },
    { stake: 0.5, enemy: 110, penalty: 50, kills: true },
    { stake: 0.5, enemy: 111, penalty: 0, kills: false },
    { stake: 0.75, enemy: 160, penalty: 75, kills: true },
    { stake: 0.75, enemy: 161, penalty: 0, kills: false },
  ])("at a stake of $stake pays $penalty against $enemy hit points", ({ stake, enemy, penalty, kills }) => {
    const hornet = makeMember({ clanId: 1, hitPoints: 100, decider: new Sting(stake) });

    const [mine, theirs] = interact(hornet, makeMember({ clanId: 2, hitPoints: enemy }));

    expect([mine.penalty, theirs.out]).toEqual([penalty, kills]);
  });

  it("spares a friend that it could kill", () => {
    expect(new Sting(1).decideActionPoints(makeMember(), makeMember({ hitPoints: 1 }))).toBe(0);
  });
});

describe("Refuel", () => {
  it.each([
    { clanId: 0, wounds: 109, points: 109 },
    { clanId: 0, wounds: 111, points: 110 },
    { clanId: 2, wounds: 109, points: 0 },
  ])("gives $points for $wounds wounds in clan $clanId", ({ clanId, wounds, points }) => {
    const patient = makeMember({ clanId, hitPoints: 300 - wounds, maxHitPoints: 300 });

    expect(new Refuel(0.5).decideActionPoints(makeMember({ clanId: 0, hitPoints: 100 }), patient)).toBe(points);
  });
});
