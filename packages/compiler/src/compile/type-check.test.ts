import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { expect, onTestFinished, test } from "vitest";
import { CODE, folderWith, sourceOf } from "../test-packages.ts";
import { typeCheck } from "./type-check.ts";

const DECLARATIONS = {
  "node_modules/@clanmelee/sdk/package.json": '{ "name": "@clanmelee/sdk", "types": "index.d.ts" }',
  "node_modules/@clanmelee/sdk/index.d.ts": "export interface Member { hitPoints: number }",
};
const WRONG = 'export const wrong: number = "one";';
const check = (files) => typeCheck(sourceOf(files), DECLARATIONS);

test("what beginners write passes", async () => {
  const files = {
    "src/index.ts": `
      import { Member } from "@clanmelee/sdk";
      import a from "./a";
      import b from "./b.js";
      import c from "./c.ts";
      import d from "./d.js";
      import sizes from "../sizes.json";
      export { Member };
      enum Kind { Warrior }
      class Decider { constructor(private member: Member, readonly level: Level) {} }
      console.log(a + b + c + d + sizes.large, Kind.Warrior, new Decider({ hitPoints: 1 }, 2), [1].values().map(String));`,
    "src/a.ts": CODE,
    "src/b.ts": CODE,
    "src/c.TS": CODE,
    "src/d.js": `// @ts-check\nMath.abs("one");\n${CODE}`,
    "src/globals.d.ts": "type Level = number;",
    "src/index.test.ts": WRONG,
    "sizes.json": '{ "large": 1 }',
  };
  expect(await check(files)).toEqual([]);
});

test.each([
  [WRONG, /'string' is not assignable to type 'number'/],
  ["export const f = (x) => x;", /implicitly has an 'any' type/],
  ['export const m: import("@clanmelee/sdk").Member = {};', /'hitPoints' is missing/],
  ["export const f: (x: number) => void = (x: string) => {};", /\n {2}Types of parameters/],
  ["process.exit();", /'process' is not available/],
  ["document.close();", /'document' is not available/],
  ["setTimeout(() => {});", /'setTimeout' is not available/],
  ["const a = ;", /Expression expected/],
])("finds %s, whatever tsconfig.json says", async (line, message) => {
  const files = {
    "index.ts": 'import "./kinds/a";',
    "kinds/a.TS": `// é😀\n${line}`,
    "tsconfig.json": '{"compilerOptions":{"strict":false,"noCheck":true}}',
  };
  expect(await check(files)).toEqual([
    { kind: "type", severity: "error", message: expect.stringMatching(message), file: "kinds/a.TS", line: 2 },
  ]);
});

test("TypeScript that a JavaScript entry imports is checked, and other TypeScript is not", async () => {
  expect(await check({ "index.js": 'import "./a";', "a.ts": WRONG })).toMatchObject([{ file: "a.ts" }]);
  expect(await check({ "index.js": CODE, "a.ts": WRONG })).toEqual([]);
});

test("the host's files do not exist", async () => {
  const host = folderWith({ "a.d.ts": "declare const secret: 1;", "b.ts": CODE });
  const problems = await check({
    "index.ts": `/// <reference path="${host}/a.d.ts" />\nimport b from "${host}/b";\nsecret;`,
  });
  expect(problems.map(({ message }) => message.slice(0, 6))).toEqual(["TS6053", "TS2307", "TS2304"]);
});

test("only the first errors are listed", async () => {
  const problems = await check({ "index.ts": "missing;\n".repeat(50) });
  expect(problems).toHaveLength(20);
  expect(problems.at(-1).message).toContain("first 20 of 50");
});

test("source that exhausts the checker fails alone", async () => {
  const [hostile, ordinary] = await Promise.all([check({ "a.ts": "(".repeat(1_500_000) }), check({ "a.ts": CODE })]);
  expect(hostile).toMatchObject([{ kind: "type", message: expect.stringContaining("too much time or memory") }]);
  expect(ordinary).toEqual([]);
});

test("a checker that is killed is the platform's failure", async () => {
  const kill = ({ process: child }) => child.once("spawn", () => child.kill("SIGKILL"));
  subscribe("child_process", kill);
  onTestFinished(() => void unsubscribe("child_process", kill));
  await expect(check({ "a.ts": CODE })).rejects.toThrow("The type checker failed.");
});
