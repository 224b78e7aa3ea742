// What a student is told about the files of a package, in every game.
import { join } from "node:path";
import type { Game } from "@clanmelee/engine";
import { gameById, games } from "@clanmelee/registry";
import { ROOT } from "@clanmelee/runner";
import { afterAll, describe, expect, test } from "vitest";
import { candidateAt } from "../../packages/runner/src/candidates.ts";
import { Pool } from "../../packages/runner/src/pool.ts";
import { prepare } from "../../packages/runner/src/prepare.ts";
import { writePackage } from "../support/clans.ts";
import type { ConformanceFixture } from "./fixture.ts";

const pool = new Pool({ jobs: 1 });
afterAll(() => pool.close());

const fixtureOf = async (game: Game): Promise<ConformanceFixture<unknown>> =>
  (await import(join(ROOT, "games", game.id, "conformance.ts"))).default;

/** `index.js` is a valid bot that starts with `top`. Each character of it is saved as one byte. */
async function load(game: Game, { name = "Subject", top = "" }, files: Record<string, string> = {}) {
  const fixture = await fixtureOf(game);
  const index = Buffer.from(fixture.bot({ name, top, act: "" }), "latin1");
  const candidate = candidateAt(writePackage({ "index.js": index, ...files }, "folder"));
  return prepare(pool, { game, settings: game.settings.parse(fixture.settings) }, candidate);
}

const explanation = (file: string, line: number, name: string, circle: string) => ({
  file,
  line,
  message: expect.stringMatching(
    new RegExp(`^${name} does not exist yet.*circular import: ${circle}\\. Put ${name} in a file`),
  ),
});

describe.each(games)("$id", (game) => {
  test("a name in GBK is not shown, and the bot plays with a warning", async () => {
    const { entrant, loadFault, warnings } = await load(game, { name: "\xb1\xb1\xb7\xbd\xd3\xc2\xca\xbf" });
    expect([entrant.name, loadFault]).toEqual(["folder", undefined]);
    expect(warnings).toMatchObject([{ file: "index.js", message: expect.stringMatching(/GBK.*save it as UTF-8/) }]);
  });

  test("a class whose base is not there yet has its circular import explained", async () => {
    const { entrant } = await load(
      game,
      { top: 'import { Bold } from "./bold.js"; export class Plan {} console.log(Bold);' },
      { "bold.js": 'import { Plan } from "./index.js";\nexport class Bold extends Plan {}' },
    );
    expect(entrant.program).toMatchObject({
      problem: explanation("bold.js", 2, "Plan", "index.js imports bold.js, which imports index.js"),
    });
  });
});

describe("circular imports", () => {
  // The bundler drops what nothing uses, which is why these files log it.
  const loadWith = (files: Record<string, string>) => load(gameById("melee")!, { top: 'import "./a";' }, files);

  test.each<[string, Record<string, string>, ReturnType<typeof explanation>]>([
    [
      "through a file that only hands on exports",
      {
        "a.ts": 'export * from "./b";\nexport * from "./c";\nimport { Bold } from "./b";\nconsole.log(Bold);',
        "b.ts": 'import {\n  Plan,\n} from "./a";\nexport class Bold extends Plan {}',
        "c.ts": "export class Plan {}",
      },
      explanation("b.ts", 4, "Plan", "a.ts imports b.ts, which imports a.ts"),
    ],
    [
      "of three files, in a function that runs at once",
      {
        "a.ts": 'import "./b";\nexport default class {}',
        "b.ts": 'import { make } from "./c";\nmake();',
        "c.ts": "import Plan from './a';\nexport const make = () => new Plan();",
      },
      explanation("c.ts", 2, "Plan", "a.ts imports b.ts, which imports c.ts, which imports a.ts"),
    ],
    [
      "in CommonJS",
      {
        "a.js": 'require("./b");\nmodule.exports = class {};',
        "b.js": 'const Plan = require("./a");\nmodule.exports = class extends Plan {};',
      },
      explanation("b.js", 2, "Plan", "a.js imports b.js, which imports a.js"),
    ],
  ])("one %s is explained", async (_, files, problem) => {
    expect(await loadWith(files)).toMatchObject({ entrant: { program: { problem } }, warnings: [] });
  });

  const A = 'import { b } from "./b";\nexport const SIZE = 100;\nexport const a = () => b;\nconsole.log(a);';
  const importingSize = (code: string) => ({ "a.ts": A, "b.ts": `import { SIZE, a } from "./a";\n${code}` });

  test.each([
    "export const b = SIZE / 2;",
    "export const b = { size: SIZE };",
    "export class b { static size = SIZE; }",
  ])("%s throws nothing, and is warned of", async (code) => {
    expect(await loadWith(importingSize(code))).toMatchObject({
      loadFault: undefined,
      warnings: [{ severity: "warning", ...explanation("b.ts", 2, "SIZE", "a.ts imports b.ts, which imports a.ts") }],
    });
  });

  test.each([
    "export const b = () => SIZE / 2;",
    "export class b { size = SIZE; }",
    'export const b = { SIZE: "SIZE", half() { return SIZE / 2; } };',
  ])("%s is harmless, and passes in silence", async (code) => {
    expect(await loadWith(importingSize(code))).toMatchObject({ loadFault: undefined, warnings: [] });
  });

  test("a crash that has another cause is not put down to one", async () => {
    const { entrant, loadFault } = await loadWith(importingSize("export const b = () => a;\n[][0].size;"));
    expect(entrant.program).toHaveProperty("code");
    expect(loadFault).toMatchObject({ kind: "crash", file: "b.ts", line: 3 });
  });
});
