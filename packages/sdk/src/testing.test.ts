import { describe, expect, it } from "vitest";
import { ClanMember } from "./index.ts";
import { interact, makeMember, withHitPoints, type MemberDescription } from "./testing.ts";

const meet = (me: MemberDescription, other: MemberDescription, caught?: boolean) =>
  interact(makeMember(me), makeMember({ clanId: 1, ...other }), { caught })[0];
const idle = { type: "healer", decider: 0 } as const;

describe("one interaction", () => {
  it("follows the worked example", () => {
    const warrior = makeMember({ hitPoints: 50, decider: 13 });
    const healer = makeMember({ type: "healer", hitPoints: 8, maxHitPoints: 20, decider: 4 });
    expect(interact(warrior, healer)).toEqual([
      { points: 13, penalty: 2, damage: 0, healing: 4, hitPoints: 49, maxHitPoints: 49, out: false },
      { points: 4, penalty: 0, damage: 13, healing: 0, hitPoints: 0, maxHitPoints: 19, out: true },
    ]);
    expect([warrior.hitPoints, healer.hitPoints]).toEqual([49, 0]);
  });

  it.each([
    [-Infinity, 0, 0],
    [-5, 0, 0],
    [-0.5, 0, 0],
    [0.99, 0, 0],
    [1, 1, 0],
    [10, 10, 0],
    [10.99, 10, 0],
    [11, 11, 1],
    [12, 12, 1],
    [13, 13, 2],
    [49, 49, 20],
    [50, 50, 20],
    [51, 50, 20],
    [2 ** 32 + 1, 50, 20],
    [Infinity, 50, 20],
  ])(
    "turns the answer %d of a member with 20 hit points into %i points, at a penalty of %i",
    (decider, points, penalty) => {
      expect(meet({ hitPoints: 20, maxHitPoints: 90, decider }, idle)).toMatchObject({
        points,
        penalty,
        hitPoints: 20 - penalty,
      });
    },
  );

  it.each([
    ["is hit while it stands", 1, false, 7],
    ["is caught running", 0, true, 7],
    ["gets away", 0, false, 0],
  ])("hurts a member that %s", (_, decider, caught, damage) => {
    expect(meet({ decider }, { decider: 7 }, caught).damage).toBe(damage);
  });

  it("heals a runner, and hurts a friend", () => {
    expect(meet({ hitPoints: 5, maxHitPoints: 50 }, { type: "healer", decider: 9 }, false).hitPoints).toBe(14);
    expect(meet({ decider: 1 }, { clanId: 0, decider: 9 }).hitPoints).toBe(91);
  });

  it.each([
    [{ hitPoints: 10, decider: 1 }, { decider: 10 }, true],
    [{ hitPoints: 11, decider: 1 }, { decider: 10 }, false],
    [{ hitPoints: 1 }, { type: "healer", decider: 10 }, true],
    [{ hitPoints: 2 }, idle, false],
    [{ hitPoints: 5, decider: 20 }, idle, true],
    [{ hitPoints: 5, decider: 20 }, { type: "healer", decider: 1 }, false],
  ] as const)("knows whether %j is out after meeting %j", (me, other, out) => expect(meet(me, other).out).toBe(out));
});

describe("members", () => {
  it.each([
    [0.9, 0],
    [7.9, 7],
    [1000, 1000],
    [1000.9, 1000],
    [1001, 1000],
    [Infinity, 1000],
  ])("that ask for %d hit points have %i", (asked, held) => {
    const member = new ClanMember(5000, "healer", asked, { decideActionPoints: () => 0 });
    expect([member.clanId, member.type, member.hitPoints, member.maxHitPoints]).toEqual([5000, "healer", held, held]);
  });

  it("of a subclass can be put into any state", () => {
    class Knight extends ClanMember {
      oath = "kept";
    }
    const knight = withHitPoints(new Knight(1, "warrior", 500, { decideActionPoints: (me) => me.hitPoints }), {
      hitPoints: 3,
      maxHitPoints: 9,
    });
    expect([knight.oath, knight.maxHitPoints, knight.decideActionPoints(makeMember())]).toEqual(["kept", 9, 3]);
  });

  it("refuse in a test what would forfeit a round", () => {
    expect(() => Object.assign(makeMember(), { hitPoints: 1 })).toThrow(/assigned to a member's hitPoints/);
    expect(() => meet({ decider: { decideActionPoints: (me, other) => other.decideActionPoints(me) } }, {})).toThrow(
      /other member decide/,
    );
    expect(() => meet({ decider: NaN }, {})).toThrow(/answered NaN/);
    expect(() => makeMember({ hitPoints: 9, maxHitPoints: 8 })).toThrow(/from 1 to 8/);
  });
});
