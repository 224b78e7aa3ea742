import { describe, expect, it } from "vitest";
import { check, problem } from "../support/checks.ts";
import { LINE, type ClanParts } from "../support/clans.ts";
import { BYSTANDERS, playRound } from "../support/rounds.ts";

describe("a clan that overspends", () => {
  const spending = (amount: string, size = 500) =>
    `for (let left = ${amount}; left >= 1; left -= ${size}) all.push(make(Math.min(left, ${size})));`;

  it.each<[cause: string, statements: string, advice: RegExp, roundsDown: boolean]>([
    ["shares of 105%", spending("budget * 0.9") + spending("budget * 0.15"), /spends 105% at every budget/, false],
    ["the same, on tiny members", spending("Math.round(budget * 1.05)", 1), /spends 105% at every budget/, false],
    [
      "shares of 110%, in whole members",
      "for (const share of [0.6, 0.5]) for (let n = 1; n <= budget * share / 40; n++) all.push(make(40));",
      /spends 1(09|10)[.\d]*% of a budget of 10,500/,
      false,
    ],
    [
      "a member that is not paid for",
      `all.push(make(60)); ${spending("budget")}`,
      /60 more than it has at every/,
      false,
    ],
    ["a fixed army", "all.push(make(400), make(400));", /spends 800 even of a budget of 95/, false],
    [
      "members too large for the budget",
      "for (let left = budget; left > 0; left -= 500) all.push(make(500));",
      /larger than what is left/,
      false,
    ],
    [
      "a loop that never ends",
      "return (function* () { for (;;) yield make(9); })();",
      /Keep count.* hit points\. It happened/,
      false,
    ],
    [
      "sizes rounded up",
      "for (let n = 0; n < 20; n++) all.push(make(Math.ceil(budget / 20)));",
      /Round shares down/,
      true,
    ],
    [
      "counts rounded up",
      "for (let n = 0; n < Math.round(budget / 30); n++) all.push(make(30));",
      /Round shares down/,
      true,
    ],
    ["halves rounded up", spending("(budget >> 1) + 1") + spending("(budget >> 1) + 1"), /Round shares down/, true],
    [
      "many small members rounded up",
      "for (let n = 0; n < budget / 2.5; n++) all.push(make(Math.round(2.5)));",
      /round each member/,
      true,
    ],
  ])("by %s is told so", async (_, statements, advice, roundsDown) => {
    const { problems } = await check({ muster: `const all = []; ${statements} return all;` });
    const errors = problems.filter(({ severity }) => severity === "error");
    expect(errors).toEqual([problem("cheat", LINE.factory, advice)]);
    expect(errors[0]!.message.includes("Math.floor")).toBe(roundsDown);
  });
});

it.each<[RegExp, ClanParts]>([
  [/list inside the list/, { muster: "return [[make(9)]];" }],
  [/does not return it/, { muster: "return [9].map((size) => { make(size); });" }],
  [/The order is/, { muster: `return [new ClanMember(this.id, 9, "warrior", decider)];` }],
  [/NaN comes from/, { muster: "return [make(budget * this.share)];" }],
  [/less than 1, which is rounded down/, { muster: "return [make(0.5)];" }],
  [/NaN comes from/, { decide: "return other.hitpoints / 2;" }],
  [/Remove `async`/, { decide: "return Promise.resolve(1);" }],
  [/every path/, { decide: "" }],
  [/must return a number/, { decide: "return other.hitPoints > 5;" }],
])("an invalid answer is told %s: %j", async (advice, clan) => {
  const { faults } = await playRound([clan, ...BYSTANDERS]);
  expect(faults).toMatchObject([{ kind: "invalid", message: expect.stringMatching(advice) }]);
});

it("does not ask for more members than the instructor allows", async () => {
  const problemsWith = async (size: number) =>
    (
      await check(
        { muster: `return [make(${size}), make(${size})];` },
        { hitPoints: [5000], limits: { maxMembers: 2 } },
      )
    ).problems;
  expect(await problemsWith(1000)).toEqual([]);
  expect(await problemsWith(100)).toEqual([problem("underspent", LINE.factory, /make them larger/, "warning")]);
});
