// Every fenced block of the manual is run or compared with the product, in the order of reading, or has a stated reason.
import { afterAll, beforeAll, expect, test } from "vitest";
import { followCommands, linesToRun } from "./commands.ts";
import { openCourse, type Course } from "./course.ts";
import { API, BLOCKS, find, GAME_GUIDE, type Block } from "./manual.ts";
import * as samples from "./samples.ts";

const PICTURES = [/^upload → api/, /^C A T S/];

/** By a block's language and text. */
const CHECKS: [string, RegExp, (block: Block, course: Course) => unknown][] = [
  ["sh", /./, followCommands],
  ["ts", /export default/, samples.checkBot],
  ["ts", /implements ActionPointDecider/, samples.checkStrategy],
  ["js", /\/leaderboard/, samples.expectStandings],
  ["json", /"standings"/, samples.compareResult],
  ["json", /"design"/, samples.playDesign],
  ["csv", /^email,repository/, samples.provideRepositories],
  ["csv", /^name,/, samples.compareGradeColumns],
  ["text", /^data:/, samples.compareEvent],
  ["mermaid", /^classDiagram/, samples.compareClassDiagram],
];

function needsCheck(block: Block): boolean {
  if (block.language === "sh") return linesToRun(block).length > 0;
  // test/games/guide.test.ts builds a game from these.
  const isFileOfGuide = block.page === GAME_GUIDE && block.label?.includes("hilo/");
  return !isFileOfGuide && !PICTURES.some((picture) => picture.test(block.text));
}

const parts = new AsyncDisposableStack();
let course: Course;
beforeAll(async () => void (course = await openCourse(parts)));
afterAll(() => parts.disposeAsync());

const titleOf = ({ page, text }: Block) => `${page}: ${text.replaceAll(/\s+/g, " ").slice(0, 70)}`;

test.each(BLOCKS.filter(needsCheck).map((block) => [titleOf(block), block] as const))("%s", async (_, block) => {
  const [, , check] =
    CHECKS.find(([language, text]) => language === block.language && text.test(block.text)) ??
    expect.fail("Nothing runs this block. Add it to CHECKS.");
  await check(block, course);
});

test("the API has the routes of its tables", async () => {
  const { paths } = await course.anyone.get("/openapi.json");
  const plain = (route: string) => route.replaceAll(/:\w+|{\w+}/g, ":").replace(/\?.*/, "");
  const routes = Object.entries<object>(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => plain(`${method.toUpperCase()} ${path}`)),
  );
  const listed = find(API, "table").flatMap(({ header, rows }) => {
    const prefix = /^Route under `(.*)`/.exec(header[0].text)?.[1];
    if (!prefix) return [];
    return rows.flatMap(([{ text }]) =>
      text.match(/[A-Z]{3,}/g)!.map((method) => plain(`${method} ${prefix}${/ (\/[^`]*)/.exec(text)![1]}`)),
    );
  });
  expect(listed).toContain("POST /api/login");
  expect(routes).toEqual(expect.arrayContaining(listed));
});
