import { interact, makeMember } from "@clanmelee/sdk/testing";
import { describe, expect, it } from "vitest";
import Ants from "../src/index.ts";
import { bite, feed, groom, swarmTheStrong } from "../src/strategies.ts";

const sizesAt = (budget) => new Ants(0).getClanMembers(budget).map((ant) => ant.hitPoints);

describe("the colony", () => {
  it.each([95, 100, 105, 999, 1000, 1001, 5000, 105_000])("spends exactly %i", (budget) => {
    expect(sizesAt(budget).reduce((sum, size) => sum + size)).toBe(budget);
  });

  it("has all four castes at the smallest budget", () => {
    const types = new Ants(0).getClanMembers(95).map((ant) => ant.type);
    expect(types).toEqual(["warrior", "warrior", "healer", "healer", "warrior", "warrior"]);
  });

  it("switches to large ants at a budget of 5,000", () => {
    expect([4999, 5000, 5001].map((budget) => sizesAt(budget)[1])).toEqual([10, 60, 60]);
  });

  it("gives the queen half of the budget, up to 1,000", () => {
    expect([1999, 2000, 2002].map((budget) => sizesAt(budget)[0])).toEqual([999, 1000, 1000]);
  });
});

describe("the castes", () => {
  const ant = makeMember({ clanId: 1, hitPoints: 20 });
  const friend = makeMember({ clanId: 1 });
  const enemy = makeMember({ clanId: 2 });

  it("bite only enemies and groom only friends", () => {
    expect([bite, swarmTheStrong, groom].map((caste) => caste.decideActionPoints(ant, friend))).toEqual([0, 0, 10]);
    expect([bite, groom, feed].map((caste) => caste.decideActionPoints(ant, enemy))).toEqual([10, 0, 0]);
  });

  it("give their life only against a stronger warrior", () => {
    const diesAgainst = (hitPoints) =>
      interact(makeMember({ clanId: 1, hitPoints: 20, decider: swarmTheStrong }), makeMember({ hitPoints }))[0].out;
    expect([19, 20, 21].map(diesAgainst)).toEqual([false, false, true]);
  });

  it("give their life only for a friend that can take all 50 points", () => {
    const fed = (hitPoints) => feed.decideActionPoints(ant, makeMember({ clanId: 1, hitPoints, maxHitPoints: 100 }));
    expect([51, 50, 49].map(fed)).toEqual([10, 10, 50]);
  });
});
