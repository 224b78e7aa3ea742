import { makeMember } from "@clanmelee/sdk/testing";
import { describe, expect, it } from "vitest";
import { Census } from "../src/census.ts";
import Owls from "../src/index.ts";
import { HoldGrudges, HuntTheLeader, Scout, Triage } from "../src/strategies.ts";

const memberOf = (clanId, hitPoints = 80) => makeMember({ clanId, hitPoints, maxHitPoints: 500 });

describe("the roosts", () => {
  it.each([95, 100, 105, 799, 800, 801, 10_001])("use up a budget of %i, and leave no owl empty", (budget) => {
    const sizes = new Owls(0).getClanMembers(budget).map((owl) => owl.hitPoints);
    expect(Math.min(...sizes)).toBeGreaterThan(0);
    expect(sizes.reduce((a, b) => a + b)).toBe(budget);
  });

  it("share one census, so a hunter knows what the scout of another roost saw", () => {
    const [firstHunter, , , , , , secondScout] = new Owls(0).getClanMembers(1600);
    secondScout.decideActionPoints(memberOf(1, 500));
    expect([2, 1].map((clanId) => firstHunter.decideActionPoints(memberOf(clanId)))).toEqual([10, 80]);
  });
});

describe("the census", () => {
  it("changes its leader only when another clan is strictly ahead", () => {
    const census = new Census();
    census.record(memberOf(1, 80));
    census.record(memberOf(2, 80));
    expect(census.isLeader(1)).toBe(true);
    census.record(memberOf(2, 1));
    expect(census.isLeader(2)).toBe(true);
  });

  it("starts again after 50 sightings", () => {
    const census = new Census();
    for (let sighting = 1; sighting <= 49; sighting++) census.record(memberOf(1));
    census.record(memberOf(2));
    expect(census.isLeader(2)).toBe(false);
    census.record(memberOf(2));
    expect(census.isLeader(2)).toBe(true);
  });
});

describe("an owl of clan 0 with 100 hit points", () => {
  const meets = (decider, ...others) => others.map((other) => decider.decideActionPoints(makeMember(), other));

  it("hits the leader with up to its own size, and never a friend", () => {
    const others = [memberOf(0), memberOf(1, 99), memberOf(1, 100), memberOf(1, 101)];
    expect(meets(new HuntTheLeader(new Census()), ...others)).toEqual([0, 99, 100, 100]);
  });

  it("holds a grudge from the second meeting with each enemy clan", () => {
    expect(meets(new HoldGrudges(), ...[1, 2, 1, 0, 0].map((id) => memberOf(id)))).toEqual([10, 10, 80, 0, 0]);
  });

  it("scouts without healing the enemy", () => {
    expect(meets(new Scout(new Census()), memberOf(0), memberOf(1))).toEqual([10, 0]);
  });

  it("pays only for the worst wounds so far", () => {
    const patients = [30, 29, 30, 31, 111].map((wounds) => memberOf(0, 500 - wounds));
    expect(meets(new Triage(), memberOf(1), ...patients)).toEqual([0, 30, 10, 10, 31, 110]);
  });
});
