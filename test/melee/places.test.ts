import { expect, it } from "vitest";
import { check } from "../support/checks.ts";
import { writePackage } from "../support/clans.ts";
import { BYSTANDERS, playRound } from "../support/rounds.ts";

interface Twins {
  /** The source of both `unused.js` and `used.js`, from line 2. It exports `make(id, budget)`. */
  used: string;
  unused?: string;
}

/** A clan with two alike modules. The one that it never calls comes first in the bundle. */
function writeTwins({ used, unused = used }: Twins) {
  const sdk = `import * as sdk from "@clanmelee/sdk";`;
  return writePackage({
    "unused.js": `${sdk}\n${unused}`,
    "used.js": `${sdk}\n${used}`,
    "index.js": `${sdk}
      import * as unused from "./unused.js";
      import * as used from "./used.js";
      export default class extends sdk.Clan {
        modules = [unused, used];
        constructor(id) { super("Twins", id); }
        getClanMembers(budget) { return this.modules[1].make(this.id, budget); }
      }`,
  });
}

const FACTORY = { file: "index.js", line: 7 };
const SMALL = { hitPoints: [100] };
const making = (decider: string, Member = "sdk.ClanMember") =>
  `export const make = (id, budget) => [new ${Member}(id, "warrior", budget, ${decider})];`;

it("puts warnings about spending and kinds at the clan's own getClanMembers", async () => {
  const used = `const factory = { getClanMembers: (id) => [new sdk.ClanMember(id, "warrior", 5, { decideActionPoints: () => 0 })] };
    export const make = (id) => factory.getClanMembers(id);`;
  expect((await check(writeTwins({ used }), SMALL)).problems).toMatchObject([{ kind: "underspent", ...FACTORY }]);
});

it.each([
  "{\n decideActionPoints() { return; } }",
  "{\n decideActionPoints: () => undefined }",
  "{\n decideActionPoints: function () {} }",
  "{\n async decideActionPoints() { return 1; } }",
  "{\n *decideActionPoints() { yield 1; } }",
  "{\n decideActionPoints: (me, other, spare = () => `${{ a: '=>' }.a} => {\n`) => spare }",
  "new (class {\n decideActionPoints = () => /=> [{`]/; })()",
])("tells functions of the same text apart, for a kind and for a fault in a round: %j", async (decider) => {
  const clan = writeTwins({ used: making(decider) });
  const [{ kinds }, { faults }] = await Promise.all([check(clan, SMALL), playRound([clan, ...BYSTANDERS])]);
  expect(kinds).toEqual([expect.stringContaining("(used.js:3)")]);
  expect(faults).toMatchObject([{ kind: "invalid", file: "used.js", line: 3 }]);
});

it("names the line of a throw that follows arrow functions in one line of the bundle", async () => {
  const used = `export const make = () => [1]\n.map((a) => a)\n.map((a) => a)\n.map((a) => a.b.c)\n.map((a) => a)\n.map((a) => a);`;
  expect((await playRound([writeTwins({ used }), ...BYSTANDERS])).faults).toMatchObject([{ file: "used.js", line: 5 }]);
});

it("finds a stale field in the class that members have, or one that it extends", async () => {
  const used = `class Base extends sdk.ClanMember {\n hitPoints = 5; }\n class Knight extends Base {}
    ${making("{ decideActionPoints: () => 0 }", "Knight")}`;
  expect((await check(writeTwins({ used }), SMALL)).problems).toMatchObject([
    { kind: "stale-field", file: "used.js", line: 3 },
  ]);
});

it("finds a spread member only in code that decides", async () => {
  const used = `export const merge = (other) => ({ ...other });
    ${making("{ decideActionPoints(self, foe) {\n self.last = { ...foe }; return 0; } }")}`;
  expect((await check(writeTwins({ used }), SMALL)).problems).toMatchObject([
    { kind: "member-spread", file: "used.js", line: 4 },
  ]);
});

const LARGE = { hitPoints: [100, 1000, 2000, 500_000], limits: { musterCpuMs: 150, musterCpuMicrosPerHitPoint: 0 } };
const looping = (step: string) => `const decider = { decideActionPoints: () => 0 };
  export function make(id, budget) { let all = [];
    for (let n = 0; n < budget; n++) { const member = new sdk.ClanMember(id, "warrior", 1, decider);
      ${step} }
    return all; }`;

it("blames the slow line of the function that was running", async () => {
  expect((await check(writeTwins({ used: looping("all = all.concat([member]);") }), LARGE)).problems).toMatchObject([
    { kind: "timeout", file: "used.js", line: 5, message: expect.stringMatching(/likely cause: concat/) },
  ]);
});

it("keeps the line of an endless loop, and only mentions a slow line elsewhere", async () => {
  const twins = {
    used: looping("all.push(member); while (budget > 1e5);"),
    unused: looping("all = all.concat([member]);"),
  };
  expect((await check(writeTwins(twins), LARGE)).problems).toMatchObject([
    { file: "used.js", line: 5, message: expect.stringMatching(/possible cause: concat.* Look at unused\.js:5\./) },
  ]);
});

it("does not blame push(...) for a recursion that overflows the stack", async () => {
  const used = looping("all.push(...[member]);\n if (budget > 1e5) make(id, budget);");
  expect((await check(writeTwins({ used }), LARGE)).problems).toMatchObject([
    { kind: "crash", file: "used.js", message: expect.not.stringContaining("push") },
  ]);
});
