import { readFileSync } from "node:fs";
import { join } from "node:path";
import { rankEntrants } from "@clanmelee/engine";
import { ROOT } from "@clanmelee/runner";
import { Table } from "@clanmelee/sdk/wwwordz";
import { wwwordz as game } from "@clanmelee/wwwordz";
import { expect, test } from "vitest";
import fixture from "../../games/wwwordz/conformance.ts";
import { pose } from "../../games/wwwordz/src/levels/index.ts";
import { trace } from "../../games/wwwordz/src/rules/trace.ts";
import { wordList } from "../../games/wwwordz/src/word-list.ts";
import { roundHelpersFor } from "../games/round-helpers.ts";

const settings = game.settings.parse({});
const [plan] = game.planRounds("test", settings);
const { puzzle, solution } = pose(plan.seed);
const [long, short] = [solution[0], solution.at(-1)];
const longPoints = 2 ** (long.length - 2) - 1;

const { example, botThat, playRound, playRounds } = roundHelpersFor(game, fixture);
const answering = (words: string[]) => botThat(`return ${JSON.stringify(words)};`);

async function play(...locations: string[]) {
  const record = await playRound(locations);
  return { ...record, points: record.scores[0].values };
}

test("the examples rank in order, and complete solvers share the full score", async () => {
  const sweeper = botThat(
    `const [table, words] = seen;
    const spells = (rest, steps, used) => rest === "" || steps.some((cell) =>
      cell.letter === rest[0] && !used.includes(cell) && spells(rest.slice(1), table.neighboursOf(cell), [...used, cell]));
    return words.filter((word) => spells(word, table.cells, []));`,
  );
  const names = ["liner", "rambler", "sprinter", "scholar"];
  const records = await playRounds([...names.map(example), sweeper], {}, "examples");
  const standings = rankEntrants(
    [...names, "sweeper"].map((name) => ({ name })),
    records,
    settings.bonus,
  );
  expect(standings.map(({ rank, name, bonus }) => [rank, name, bonus])).toEqual([
    [1, "scholar", 3],
    [1, "sweeper", 3],
    [3, "sprinter", 1],
    [4, "rambler", 0],
    [5, "liner", 0],
  ]);
  expect(standings[0].scores[0].value).toBe(records.reduce((sum, { facts }) => sum + facts.fullScore, 0));
});

test("the default limits have room for two plain tries of the whole word list", async () => {
  const { faults } = await play(
    botThat(`globalThis.tries = [[], []];
    for (const root of tries) for (const word of seen[1]) {
      let node = root;
      for (const letter of word) node = node[letter.charCodeAt(0) - 97] ??= Array(26).fill(null);
    }`),
  );
  expect(faults).toEqual([]);
});

test("a word counts once, in any case and from any collection", async () => {
  const { points, faults } = await play(
    answering([long, long, long.toUpperCase(), short]),
    botThat(`return new Set(["${long}"]);`),
    botThat(`return (function* () { for (let i = 0; i < 5000; i++) yield "${short}"; })();`),
  );
  expect([points, faults]).toEqual([[longPoints + 1, longPoints, 1], []]);
});

test("a wrong word costs a point, and its owner is told why", async () => {
  const noWord = puzzle.slice(4, 8);
  expect([solution.includes(noWord), trace(new Table(puzzle), "zigzag")]).toEqual([false, undefined]);
  const wrong = [noWord, "zigzag", "at", "", `${short}\n${short}`, "x".repeat(50_000), "zigzag"];
  const { points, faults, logs } = await play(answering([long, ...wrong]));
  expect([points, faults]).toEqual([[longPoints - 6], []]);
  expect(logs[0].text.split("\n")).toEqual([
    `The table was "${puzzle.match(/..../g).join(" ")}".`,
    `"${noWord}" is not in the word list, and costs a point.`,
    '"zigzag" has no path that uses each cell once, and costs a point.',
    '"at" has fewer than 3 letters, and costs a point.',
    '"" has fewer than 3 letters, and costs a point.',
    `"${short} ${short}" has no path that uses each cell once, and costs a point.`,
    "In all there were 6 wrong words.",
    "",
  ]);
});

test("a long answer arrives whole, and a poor one still beats a forfeit", async () => {
  const junk = Array.from({ length: 2000 }, (_, index) => `${index}`.padEnd(40, '"'));
  const { points, places, details } = await play(botThat("throw 1;"), answering(junk));
  expect([points, places, details.sheets[1].wrong]).toEqual([[0, 0], [2, 1], 2000]);
});

test("an answer of any length costs only its wrong words", async () => {
  const { points, faults, details } = await play(
    botThat("return seen[1];"),
    botThat("return (function* () { for (let word = 0; ; word++) yield `${word}`; })();"),
  );
  expect([points, faults]).toEqual([[0, 0], []]);
  expect(details.sheets).toEqual([
    { found: "1".repeat(solution.length), wrong: wordList().words.length - solution.length },
    { found: "0".repeat(solution.length), wrong: 100_000 },
  ]);
});

test.each([
  ["return;", "findWords returned undefined. It must return an array or a Set of strings"],
  ['return "tea";', 'findWords returned "tea". It must return an array or a Set of strings'],
  ['return ["tea", 7];', "findWords returned [7]. It must return strings only. Of your answer, just the first item"],
  ["return Promise.resolve([]);", "Remove `async` from it"],
  ["Array.prototype.join = () => 7; return [];", "Leave JavaScript's built-ins as they are."],
  [String.raw`Array.prototype.join = () => "a\n".repeat(1001); return [];`, "could not be read"],
])("an answer of the wrong shape is a fault that names the table: %s", async (act, message) => {
  const { faults } = await play(botThat(act));
  expect(faults).toMatchObject([{ kind: "invalid", turn: 1, message: expect.stringContaining(message) }]);
  expect(faults[0].message.replaceAll(" ", "")).toContain(puzzle);
});

test("a round is explained and narrated", async () => {
  const record = await play(answering([long, "zigzag"]));
  expect(game.explain(record).rows).toEqual([
    { found: 1, missed: solution.length - 1, earned: longPoints, wrong: 1, points: longPoints - 1 },
  ]);
  const lines = game.narrate(record, ["Subject"]);
  expect([lines[5], lines.at(-1)]).toEqual([`${long} (${longPoints} points): Subject`, `${short} (1 point): nobody`]);
});

test("the round process and the pages do not carry the word list", () => {
  for (const bundle of [
    join(ROOT, "packages/runner/dist/round-process.cjs"),
    join(ROOT, "apps/web/dist/report/report.js"),
  ]) {
    expect(readFileSync(bundle, "utf8")).not.toContain("aardvark");
  }
});
