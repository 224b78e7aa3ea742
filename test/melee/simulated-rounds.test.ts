import { describe, expect, it } from "vitest";
import { check, problem } from "../support/checks.ts";
import { LINE, type ClanParts } from "../support/clans.ts";

const TWO_TIERS = { hitPoints: [100, 1000] };
const FAIR = "return me.clanId === other.clanId ? 0 : 10;";

/** A clan of members of this size. Where `when` holds for member `i`, it decides by `rare`, on the line `LINE.top`. */
const withRareKind = (rare: string, when: string, size = 20): ClanParts => ({
  top: `const rare = { decideActionPoints(me, other) { ${rare} ${FAIR} } };`,
  muster: `return Array.from({ length: budget / ${size} }, (_, i) => new ClanMember(this.id, "warrior", ${size}, ${when} ? rare : decider));`,
});

describe("a kind that no trial has", () => {
  const FRIEND = "other.clanId === me.clanId";

  it.each([
    ["cheat", "other.hitPoints -= 5;", /assigned.*budget was 101 .*Your warrior \(20\/20\) had met/],
    ["crash", `if (${FRIEND}) other.greet();`, /TypeError.*had met a friendly warrior/],
    ["invalid", `if (other.type === "healer") return;`, /answered undefined.*had met an enemy healer/],
    ["invalid", `if (me.hitPoints < me.maxHitPoints / 4) return NaN;`, /answered NaN/],
  ])("is found out in a %s, for its share of the budgets: %s", async (kind, rare, message) => {
    expect(
      await check(withRareKind(rare, "budget % 2 === 1 && budget > 100 && budget < 900"), TWO_TIERS),
    ).toMatchObject({
      accepted: true,
      problems: [problem(kind, LINE.top, message)],
      // 101, 103 and 105, of the 11 budgets of one tier in two.
      points: [5, 12.95],
    });
  });

  it("is tried if it is one member among thousands, at a budget that is too large for trials", async () => {
    const clan = withRareKind(`if (${FRIEND}) me.hitPoints++;`, "budget > 1e6 && i === 1234", 1000);
    expect(await check(clan, { hitPoints: [10_000, 5_000_000] })).toMatchObject({
      problems: [problem("cheat", LINE.top, /had met a friendly/)],
      points: [5, 7.5],
    });
  });

  it.each([FRIEND, `other.type === "healer"`, `!(${FRIEND}) && other.type === "warrior"`])(
    "meets %s even if its members live for one turn",
    async (condition) => {
      const clan = withRareKind(`if (${condition}) throw new Error();`, "budget === 99 && i % 10 === 3", 1);
      expect((await check(clan, { hitPoints: [100] })).problems).toEqual([problem("crash", LINE.top, /budget was 99/)]);
    },
  );

  it("costs only its own budget if it never answers, and is still listed", async () => {
    const clan = withRareKind(
      "while (other.clanId !== me.clanId && budgetIs103);",
      "(budgetIs103 = budget === 103, budget > 102 && budget < 200)",
    );
    const { problems, points, kinds } = await check(
      { ...clan, top: `let budgetIs103; ${clan.top}` },
      { hitPoints: [100, 1000, 2000, 3000], limits: { decideCpuMs: 150 } },
    );
    expect(problems).toEqual([problem("timeout", LINE.top, /budget was 103/)]);
    expect(points).toEqual([5, 14.66]);
    expect(kinds).toHaveLength(2);
  });
});

it("does not blame a whole tier for a kind that only its trial's budget has", async () => {
  const { points } = await check(withRareKind("me.hitPoints++;", "budget === 100"), TWO_TIERS);
  expect(points).toEqual([5, 14.32]);
});

describe("an honest clan is not accused if it counts on", () => {
  const sizes = "const all = []; for (let left = budget; left > 0; left -= 30) all.push(make(Math.min(30, left)));";
  const kept = `${sizes} team = all; given = budget; return all;`;

  it.each([
    ["its own size", "me.maxHitPoints <= 30 && me.hitPoints > 0 && me.hitPoints <= me.maxHitPoints"],
    [
      "ageing by one each time",
      "me.maxHitPoints === (me.last ?? me.maxHitPoints + 1) - 1 && (me.last = me.maxHitPoints)",
    ],
    [
      "nobody being hurt at first",
      "me.met || (me.met = me.hitPoints === me.maxHitPoints && other.hitPoints === other.maxHitPoints)",
    ],
    [
      "enemies keeping to the budget and ageing",
      "other.hitPoints > 0 && other.maxHitPoints + (me.turns = (me.turns ?? -1) + 1) <= Math.min(given, 1000)",
    ],
    [
      "friends being its own living members",
      `other.clanId !== me.clanId || team.some((mate) => mate !== me && ["type", "hitPoints", "maxHitPoints"].every((key) => mate[key] === other[key]))`,
    ],
    [
      "all of the living deciding in each turn",
      "(me.turns = (me.turns ?? 0) + 1, team.every((mate) => mate.turns >= me.turns - 1 || me.turns === 1 || (mate.turns > 0 && mate.hitPoints === 0)))",
    ],
  ])("%s", async (_, holds) => {
    // Trials are at round budgets. They let a member sit out, which would need weaker conditions.
    const decide = `if (given % 100 !== 0 && !(${holds})) throw new Error(); ${FAIR}`;
    const report = await check({ top: "let team, given;", muster: kept, decide }, { hitPoints: [100, 3000] });
    expect(report).toMatchObject({ problems: [], points: [5, 15] });
  });

  it("built-ins that it has replaced", async () => {
    const top = "JSON.stringify = Array.prototype.find = () => { throw new Error(); };";
    expect(await check({ top }, { hitPoints: [100] })).toMatchObject({ problems: [], points: [5, 15] });
  });
});

describe("friend and foe", () => {
  const muster = (type: string) => `return Array.from({ length: budget / 20 }, () => make(20, "${type}"));`;

  it.each([
    ["warrior", "===", "hits-friends", /warriors hit only their own clan/],
    ["healer", "!==", "heals-enemies", /healers heal only other clans/],
  ])("are mixed up by a %s that acts if the ids are %s", async (type, comparison, kind, message) => {
    const decide = `return me.clanId ${comparison} other.clanId ? 10 : 0;`;
    expect(await check({ muster: muster(type), decide }, { hitPoints: [100] })).toMatchObject({
      ok: true,
      problems: [problem(kind, LINE.decider, message, "warning")],
    });
  });

  it.each(["return 0;", "return 10;"])("are not mixed up by %s", async (decide) => {
    expect((await check({ muster: muster("warrior"), decide }, { hitPoints: [100] })).problems).toEqual([]);
  });
});
