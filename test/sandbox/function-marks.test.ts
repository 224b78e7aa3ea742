import { join } from "node:path";
import { games } from "@clanmelee/registry";
import { exampleFoldersOf, ROOT } from "@clanmelee/runner";
import { describe, expect, it } from "vitest";
import { markedCode } from "../../packages/sandbox/src/child/marked-code.ts";
import type { ConformanceFixture } from "../games/fixture.ts";
import { writePackage } from "../support/clans.ts";
import { BYSTANDERS, playRound, runner } from "../support/rounds.ts";

it.each([
  [`"a => b {" + 'it\\'s "=>"'`, `a => b {it's "=>"`],
  ["`=> ${[1].map((n) => `${n} => {\n`)} \\` =>`", "=> 1 => {\n ` =>"],
  ["/[/\"'`]=>/.source + [4].map((n) => n / 2 + ' / => ')", "[/\"'`]=>2 / =>"],
  ["'a => b'.split(/ => /).length", "2"],
  ["(function () { if (this !== 1) / => /.test(''); return / => /.source.trim(); })()", "=>"],
  ["String((n) => n + 1)", "(n) => n + 1"],
])("leaves a bot's literals and the text of its functions as they are: %s", async (expression, printed) => {
  const { logs } = await playRound([{ muster: `console.log(${expression}); return [make(1)];` }, ...BYSTANDERS]);
  expect(logs[0]!.text.trimEnd()).toBe(printed);
});

describe.each(games)("in $id", (game) => {
  it("every example bot can be marked", async () => {
    const entrants = await runner.load(game, game.settings.parse({}), await exampleFoldersOf(game));
    for (const { program } of entrants) expect("code" in program && markedCode(program.code)).toContain("/*@bundle ");
  });

  it("an invalid answer is put in the file that gave it, though another has the same text", async () => {
    const fixture: ConformanceFixture = (await import(join(ROOT, "games", game.id, "conformance.ts"))).default;
    const source = fixture.bot({ name: "Twin", top: "", act: fixture.misdeeds.invalid });
    const twins = writePackage({
      "index.js": `import First from "./first.js"; import Second from "./second.js"; export default [First, Second].pop();`,
      "first.js": source,
      "second.js": source,
    });
    const settings = game.settings.parse(fixture.settings);
    const entrants = await runner.load(game, settings, [twins, join(ROOT, game.examples, fixture.bystanders[0])]);
    const { faults } = await runner.playRound({
      game,
      settings,
      plan: game.planRounds("twins", settings)[0]!,
      entrants,
    });
    expect(faults).toMatchObject([{ entrant: 0, kind: "invalid", file: "second.js" }]);
  });
});
