import { interact, makeMember } from "@clanmelee/sdk/testing";
import { describe, expect, it } from "vitest";
import MyClan from "../src/index.ts";
import { AttackEnemies } from "../src/strategies.ts";

describe("the factory", () => {
  it.each([95, 100, 105, 1001, 1_050_000])("keeps to a budget of %i", (budget) => {
    const members = [...new MyClan(3).getClanMembers(budget)];
    const spent = members.reduce((sum, member) => sum + member.hitPoints, 0);

    expect(spent).toBeGreaterThan(0);
    expect(spent).toBeLessThanOrEqual(budget);
    expect(members.every((member) => member.clanId === 3)).toBe(true);
  });
});

describe("AttackEnemies", () => {
  it("leaves a friend alone", () => {
    const me = makeMember({ clanId: 1, decider: new AttackEnemies() });

    expect(me.decideActionPoints(makeMember({ clanId: 1 }))).toBe(0);
  });

  it.each([
    [10, 0],
    [11, 1],
  ])("takes an enemy from %i hit points to %i", (before, after) => {
    const me = makeMember({ clanId: 1, decider: new AttackEnemies() });
    const enemy = makeMember({ clanId: 2, hitPoints: before, maxHitPoints: 50, decider: 5 });

    interact(me, enemy);

    expect(enemy.hitPoints).toBe(after);
  });
});
