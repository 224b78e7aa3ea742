import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { check, problem } from "../support/checks.ts";
import { LINE, writeClan, writePackage, type ClanParts } from "../support/clans.ts";
import { run } from "../support/processes.ts";

const EXAMPLES = join(import.meta.dirname, "../../clans");

it.each(readdirSync(EXAMPLES))("finds nothing wrong with the example clan %s", async (name) => {
  expect(await check(join(EXAMPLES, name), {})).toMatchObject({
    ok: true,
    problems: [],
    unmet: [],
    accepted: true,
    points: [5, 15],
  });
});

describe("faults", () => {
  it("finds rounding that overspends at only some budgets, and accepts the clan", async () => {
    const { problems, ...rest } = await check(
      { muster: "return Array.from({ length: 10 }, () => make(Math.round(budget / 10)));" },
      { hitPoints: [100, 1000] },
    );
    expect(problems).toEqual([problem("cheat", LINE.factory, /budget was 95 .*Math\.floor.*7 of the check's runs/)]);
    expect(rest).toMatchObject({ ok: false, accepted: true, points: [5, 7.91] });
  });

  it("gives the line, the budget and the two members of a crash that only some meetings show", async () => {
    const { problems, accepted } = await check({
      decide: `return other.type === "healer" && other.maxHitPoints > 500 ? other.spell.power : 10;`,
    });
    expect(problems).toEqual([
      problem("crash", LINE.decide, /TypeError.*budget was \d+.*Your warrior \(\d+\/\d+\) had met an enemy healer/),
    ]);
    expect(accepted).toBe(true);
  });

  it("finds the line of an endless loop, shows what was printed, and rejects a clan that always loops", async () => {
    const { problems, ...rest } = await check(
      { decide: `console.log("thinking", me); while (me.hitPoints > 0);` },
      { limits: { decideCpuMs: 150 } },
    );
    expect(problems).toEqual([problem("timeout", LINE.decide, /never ends.*had met.* 3 of the check's runs/)]);
    expect(rest).toMatchObject({ accepted: false, points: [5, 0] });
    expect(rest.output).toMatch(
      /^thinking ClanMember \{ clanId: \d+, type: "warrior", hitPoints: 50, maxHitPoints: 50 \}\n$/,
    );
  });

  it("accepts a clan that loops at the smallest budget only", async () => {
    const muster = "while (budget < 200); return [make(900)];";
    expect(await check({ muster }, { hitPoints: [100, 1000], limits: { musterCpuMs: 150 } })).toMatchObject({
      accepted: true,
      problems: [{ kind: "timeout", line: LINE.muster }],
    });
  });

  it("finds the line at which memory runs out", async () => {
    const { problems } = await check(
      {
        muster:
          "const all = []; for (let left = budget; left !== 0; left -= 10) all.push(new ClanMember(this.id, 'warrior', 10, decider)); return all;",
      },
      { hitPoints: [100], limits: { musterCpuMs: 20_000, memoryMb: 16 } },
    );
    expect(problems).toEqual([problem("memory", LINE.muster, /keeps growing.*budget was 95/)]);
  });

  it.each([
    [
      "timeout",
      /concat in a loop/,
      "let all = []; for (let n = 0; n < budget; n++) all = all.concat([make(1)]); return all;",
    ],
    ["timeout", /Spread/, "let all = []; for (let n = 0; n < budget; n++) all = [...all, make(1)]; return all;"],
    ["timeout", /Spread/, "return Array.from({ length: budget }).reduce((all, _) => [...all, make(1)], []);"],
    [
      "crash",
      /push\(\.\.\.members\)/,
      "const all = []; all.push(...Array.from({ length: budget }, () => make(1))); return all;",
    ],
  ])("names the trap behind a %s at large budgets: %s", async (kind, advice, muster) => {
    const { problems, accepted } = await check(
      { muster },
      { hitPoints: [100, 1000, 2000, 500_000], limits: { musterCpuMicrosPerHitPoint: 0.5 } },
    );
    expect(problems).toEqual([problem(kind, LINE.muster, advice)]);
    expect(accepted).toBe(true);
  });

  it.each([
    [{ "index.ts": "export default class {" }, "compile"],
    [{ "index.ts": "export const x = 1;" }, "compile"],
    [{ "Clan.java": "class Clan {}" }, "compile"],
    [{ "index.ts": "throw new Error();" }, "crash"],
  ])("gives 0 to %j, which cannot be loaded", async (files, kind) => {
    expect(await check(writePackage(files))).toMatchObject({
      ok: false,
      accepted: false,
      problems: [{ kind }],
      unmet: [],
      points: [0, 0],
    });
  });
});

describe("the forecast", () => {
  it("sees through round budgets: a last member that is too large overspends in most rounds", async () => {
    const muster = "const all = []; for (let left = budget; left > 0; left -= 5) all.push(make(5)); return all;";
    expect(await check({ muster })).toMatchObject({
      accepted: true,
      points: [5, 3.36],
      problems: [problem("cheat", LINE.factory, /budget was 96/)],
    });
  });

  it.each([0, 1, 7])("is not fooled by the id %i", async (id) => {
    const { points } = await check({ muster: `return [new ClanMember(${id}, "warrior", 90, decider)];` });
    expect(points[1]).toBeLessThan(4.5);
  });

  it("meets the ids of a real class, and loads a clan that takes 0 for no id", async () => {
    expect((await check({ decide: "return [1, 2, 3, 4, 5][other.clanId];" })).problems).toMatchObject([
      { kind: "invalid" },
    ]);
    expect(await check({ muster: "if (!this.id) throw new Error(); return [make(90)];" })).toMatchObject({
      accepted: true,
    });
  });
});

describe("advice", () => {
  const harmless =
    "class Harmless { decideActionPoints() { return [].concat(1).length; } } globalThis.kept = Harmless;";

  it.each<[string, number, RegExp, ClanParts]>([
    ["crash", LINE.decider, /threw "oops"/, { top: harmless, decide: `throw "oops";` }],
    [
      "crash",
      LINE.factory,
      /strategy is undefined.*fourth argument/,
      { muster: `return [new ClanMember(this.id, "warrior", 90)];` },
    ],
    [
      "crash",
      LINE.factory,
      /strategy is \[function Harmless\]/,
      { top: harmless, muster: `return [new ClanMember(this.id, "warrior", 90, Harmless)];` },
    ],
    ["memory", LINE.decide, /very large at once/, { top: harmless, decide: "return new Array(1e8).fill(0).length;" }],
    ["invalid", LINE.factory, /Remove `async`/, { muster: "return Promise.resolve([make(90)]);" }],
    ["timeout", LINE.muster, /^(?!.*concat)/, { top: "let list = []; list = list.concat(1);", muster: "for (;;);" }],
  ])("for a %s leads to line %i: %s", async (kind, line, message, clan) => {
    expect(
      (await check(clan, { hitPoints: [100], limits: { musterCpuMs: 150, decideCpuMs: 20_000, memoryMb: 16 } }))
        .problems,
    ).toEqual([problem(kind, line, message)]);
  });

  it("warns that spreading a member copies nothing, while JSON and the console show it", async () => {
    const decide = `console.log("%d: %s", 1, JSON.stringify(other).length > 50, other); globalThis.last = { ...other }; return 10;`;
    const { problems, output } = await check({ decide }, { hitPoints: [100] });
    expect(problems).toEqual([problem("member-spread", LINE.decide, /copies none/, "warning")]);
    expect(output).toMatch(/^1: true ClanMember \{ clanId: \d+, type: "\w+", hitPoints: \d+, maxHitPoints: \d+ \}\n/);
  });
});

describe("TypeScript", () => {
  const source = (member: string) => `import { Clan, ClanMember } from "@clanmelee/sdk";
class Mine extends ClanMember {
  ${member}
}
export default class extends Clan {
  constructor(id: number) { super("Typed", id); }
  getClanMembers(budget: number) { return [new Mine(this.id, "warrior", budget, { decideActionPoints: () => 10 })]; }
}`;
  const checkMember = (member: string) => check(writePackage({ "src/index.ts": source(member) }), { hitPoints: [100] });

  it("reports type errors as errors, and still accepts the clan", async () => {
    expect(await checkMember(`motto: number = "none";`)).toMatchObject({
      ok: false,
      accepted: true,
      points: [0, 15],
      problems: [{ kind: "type", file: "src/index.ts", line: 3 }],
    });
  });

  it("lets a member be frozen", async () => {
    expect(await checkMember("frozen(): ClanMember { return Object.freeze(this as ClanMember); }")).toMatchObject({
      ok: true,
    });
  });

  it.each([
    "hitPoints = 5;",
    "constructor(id: number, type: 'warrior', public hitPoints: number, decider: { decideActionPoints(): number }) { super(id, type, hitPoints, decider); }",
  ])("only warns of a field that is declared again: %s", async (member) => {
    expect(await checkMember(member)).toMatchObject({
      ok: true,
      points: [5, 15],
      problems: [{ kind: "stale-field", severity: "warning", file: "src/index.ts", line: 3 }],
    });
  });
});

it.each([
  ["over-limit", /1 of its members larger than 1,000/, "return [make(budget)];", [1000]],
  ["no-hit-points", /2 of its members with 0/, "return [make(budget), make(0), make(0.5)];", [100]],
  ["underspent", /budget of 95, the clan spends only 50/, "return [make(50)];", [100]],
])("warns: %s", async (kind, message, muster, hitPoints) => {
  expect(await check({ muster }, { hitPoints })).toMatchObject({
    ok: true,
    problems: [problem(kind, LINE.factory, message, "warning")],
  });
});

describe("kinds", () => {
  const top = `class Fixed { constructor(points) { this.points = points; } decideActionPoints() { return this.points; } } class Knight extends ClanMember {} const dice = Math.random; const wary = (least) => ({ decideActionPoints: (me) => me.hitPoints < least ? 0 : 9 }); const counting = (points) => ({ points, fights: 0, decideActionPoints() { return this.points + this.fights++ / 50; } });`;
  const unmetWith = async (first: string, second: string) => {
    const muster = `const of = (type, size, strategy, Kind = ClanMember) => new Kind(this.id, type, size, strategy); return ["warrior", "healer"].flatMap((type) => [of(type, 30, ${first}), of(type, 10, ${second})]);`;
    return (await check({ top, muster })).unmet;
  };

  it.each([
    ["class", "decider", "decider, Knight"],
    ["decider's code", "decider", "new Fixed(10)"],
    ["answers", "new Fixed(10)", "new Fixed(30)"],
    ["a threshold", "wary(20)", "wary(40)"],
    ["settings, when they also count their fights", "counting(5)", "counting(30)"],
    [
      "odds",
      "{ odds: 0.2, decideActionPoints() { return dice() < this.odds ? 1 : 9; } }",
      "{ odds: 0.8, decideActionPoints() { return dice() < this.odds ? 1 : 9; } }",
    ],
    ["answers at another budget", "new Fixed(budget > 500 ? 1 : 2)", "new Fixed(budget > 500 ? 1 : 2)"],
  ])("differ by %s", async (_, first, second) => expect(await unmetWith(first, second)).toEqual([]));

  it.each([
    "new Fixed(10)",
    "{ decideActionPoints: (me) => me.maxHitPoints / 4 }",
    "{ decideActionPoints: () => dice() * 20 }",
    "{ decideActionPoints: () => (globalThis.asked = (globalThis.asked ?? 0) + 1) }",
  ])("do not differ by size, chance or the order of asking: %s", async (strategy) =>
    expect(await unmetWith(strategy, strategy)).toEqual(["warrior", "healer"]),
  );

  it("are listed with their place in the source", async () => {
    expect((await check({})).kinds).toEqual([`warrior: ClanMember (index.js:${LINE.decider})`]);
  });
});

it("exits with 0 for a clan without errors and 1 for one with, and says so in words", async () => {
  expect(await run(["check", writeClan(), "--hit-points", "100"])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Passed: 0 errors, 2 warnings/),
  });
  const { status, stdout } = await run(["check", writeClan({ decide: "me.hitPoints++;" }), "--hit-points", "100"]);
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /error \(broke a rule\) at index.js:5\n.*assigned to a member's hitPoints[^]*mark: 5 of 20[^]*would be rejected/,
  );
});
