// Every fenced block of the manual is run or compared with the product here, or else is listed with the reason.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "@clanmelee/runner";
import { afterAll, expect, test } from "vitest";
import { Caller } from "../server/support/caller.ts";
import { PASSWORD } from "../server/support/classroom.ts";
import { copyBlankDatabase } from "../server/support/location.ts";
import { clanSource, writeClan, writePackage } from "../support/clans.ts";
import { run, startServer } from "../support/processes.ts";
import { Desk } from "./desk.ts";
import { BLOCKS, commandsIn, find, GAME_GUIDE, type Block } from "./manual.ts";

const [STUDENTS, INSTRUCTORS, OPERATIONS, API] = ["students", "instructors", "operations", "api"].map(
  (name) => `docs/${name}.md`,
);

/** usage.test.ts still checks their scripts and flags. */
const NOT_RUN = {
  "It is this very suite, or builds under its feet. .ci/run does both": /^npm (start|test)$/,
  "It installs from a registry, or for the whole machine. See .ci/try-tarball": /^npm (ci|install|link)\b/,
  "It takes minutes": /^npm run (bench|faults)\b/,
  "It would open a port to the network": /--host 0\.0\.0\.0/,
  "The server of this test is started so": /^clanmelee serve$/,
  "It needs a proxy. `npm run test:services` runs it behind nginx": / --trust-proxy /,
  "It needs Docker": /^docker |^echo "POSTGRES_PASSWORD=/,
  "It needs the guide's game, which test/games/guide.test.ts builds, evaluates and tests": /^npx .*\bhilo\b/,
};
/** Such a block needs PostgreSQL and Redis, on which `npm run test:services` runs the same commands. */
const NEEDS_SERVERS = /^export DATABASE_URL=/m;
const IN_STARTER = /^npm (test|run \w+)$/;

const [reader, student, instructor, operator] = [new Desk(), new Desk(), new Desk(), new Desk()];
const dataFolder = join(instructor.home, "clanmelee-data");
await copyBlankDatabase(dataFolder);
const server = await startServer({ dataFolder });
afterAll(() => server[Symbol.asyncDispose]());
for (const desk of [reader, student, instructor, operator]) desk.server = server.url;

// The API's sample makes the course in which the other pages are followed.
const sample = BLOCKS.find(({ page, language }) => page === API && language === "js")!;
instructor.write("course.mjs", sample.text);
const sampleOutput = await instructor.run(
  `node course.mjs '${server.url}/setup?token=${server.setupToken}' '${PASSWORD}'`,
);
let password = PASSWORD;

async function course() {
  const { token } = await new Caller(server.url).post("/login", { email: "grace@example.edu", password });
  const grace = new Caller(server.url, token);
  const [{ id }] = await grace.get("/courses");
  const [tournament] = await grace.get(`/courses/${id}/tournaments`);
  const [evaluation] = await grace.get(`/tournaments/${tournament.id}/evaluations`);
  return { grace, tournament: `/tournaments/${tournament.id}`, evaluation: `/evaluations/${evaluation.id}` };
}

for (const name of ["ada", "bob"]) {
  const code = /with the code (\S+)/.exec(sampleOutput)![1];
  await new Caller(server.url).post("/join", { code, name, email: `${name}@example.edu`, password: PASSWORD });
}
await student.run("clanmelee new my-clan");
cpSync(join(student.home, "my-clan"), join(student.home, "old-clan"), { recursive: true });
student.enterStarter("my-clan");
student.logInAs("ada@example.edu", PASSWORD);

/** What a command takes for granted, by a word in it. */
const PREPARATIONS: Record<string, (desk: Desk) => unknown> = {
  " login https:": (desk) => desk.logInAs("grace@example.edu", password),
  " play pokemon my-trainer": (desk) =>
    cpSync(join(ROOT, "games/pokemon/starter"), join(desk.folder, "my-trainer"), { recursive: true }),
  " backup": (desk) => (desk.env.CLANMELEE_DATA = dataFolder),
  " restore": (desk) => copyBlankDatabase(join(desk.folder, "restored"), "without tables"),
  async " verify"(desk) {
    const { grace, evaluation } = await course();
    desk.write("final-1.json", JSON.stringify(await grace.get(`${evaluation}/export`)));
  },
};

async function follow(block: Block): Promise<void> {
  if (NEEDS_SERVERS.test(block.text)) return;
  const desk = { [STUDENTS]: student, [INSTRUCTORS]: instructor, [OPERATIONS]: operator }[block.page] ?? reader;
  for (const line of commandsIn(block)) {
    if (desk !== student || !IN_STARTER.test(line)) {
      if (Object.values(NOT_RUN).some((pattern) => pattern.test(line))) continue;
      expect(line, "Say in NOT_RUN why this is not run").toMatch(/^clanmelee (?!serve|worker)/);
    }
    for (const [word, prepare] of Object.entries(PREPARATIONS)) if (line.includes(word)) await prepare(desk);
    const output = await desk.run(line);
    expect(output).not.toMatch(/forfeited|rounds, first in round/);
    password = /password of .* is now: (\S+)/.exec(output)?.[1] ?? password;
  }
}

async function checkBot(files: Record<string, string>, ...flags: string[]): Promise<void> {
  const { stdout, stderr } = await run(["check", writePackage(files), "--json", ...flags]);
  expect(stdout && JSON.parse(stdout), stderr).toMatchObject({ ok: true, mark: { points: 20 } });
}

function checkStrategy({ text }: Block): Promise<void> {
  const name = /export class (\w+)/.exec(text)![1];
  const top = `import { ${name} } from "./strategy.ts"; const strategy = new ${name}();`;
  const clan = clanSource({ top, decide: "return strategy.decideActionPoints(me, other);" });
  return checkBot({ "index.js": clan, "strategy.ts": text }, "--hit-points", "100");
}

/** Each repository of the list becomes one on this machine. */
async function provideRepositories({ text, label }: Block): Promise<void> {
  instructor.write(label!, text);
  const repository = writeClan();
  const addresses = text
    .split("\n")
    .slice(1)
    .map((row) => `insteadOf = ${row.split(",")[1]}`);
  instructor.write(
    ".gitconfig",
    ["[user]\nname = A\nemail = a@example.edu", `[url "file://${repository}"]`, ...addresses].join("\n"),
  );
  await instructor.run(`cd '${repository}' && git init && git add . && git commit --message Start`);
}

const shapeOf = (value: unknown): unknown =>
  Array.isArray(value)
    ? [shapeOf(value[0])]
    : value instanceof Object
      ? Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, shapeOf(inner)]))
      : typeof value;

async function compareResult({ text }: Block): Promise<void> {
  const clans = [writeClan(), writeClan({ decide: "throw new Error('Oh');" })];
  const { stdout } = await run([
    "evaluate",
    ...clans,
    "--hit-points",
    "100",
    "--repeat",
    "1",
    "--seed",
    "one",
    "--json",
  ]);
  expect(shapeOf(JSON.parse(text))).toEqual(shapeOf(JSON.parse(stdout)));
}

async function compareEvent({ text }: Block): Promise<void> {
  const { grace, evaluation } = await course();
  const events = await (
    await grace.send("GET", `${evaluation}/events`, undefined, { accept: "text/event-stream" })
  ).text();
  const [written, sent] = [text, events].map((stream) => shapeOf(JSON.parse(/^data: (.*)/m.exec(stream)![1])));
  expect(written).toEqual(sent);
}

async function compareGradeColumns({ text }: Block): Promise<void> {
  const { grace, tournament } = await course();
  expect((await (await grace.send("GET", `${tournament}/grades.csv`)).text()).split("\r\n")[0]).toBe(text);
}

async function playDesign({ text }: Block): Promise<void> {
  reader.write("design.json", text);
  await reader.run("clanmelee evaluate --game dungeon --settings design.json games/dungeon/bots/{drifter,magpie}");
}

function compareClassDiagram({ text }: Block): void {
  const declarations = ["clan", "clan-member"].map((name) =>
    readFileSync(join(ROOT, `packages/sdk/dist/${name}.d.ts`), "utf8"),
  );
  expect(declarations.join().match(/\w+/g)).toEqual(expect.arrayContaining(text.match(/(?<=class |\+)\w+/g)!));
}

/** The first that fits a block's page, language and text takes it. */
const TRIALS: [page: string | RegExp, language: string, text: RegExp, trial: (block: Block) => unknown][] = [
  [/./, "sh", /./, follow],
  // test/games/guide.test.ts builds a game from the blocks that are labelled as files.
  [GAME_GUIDE, "*", /./, ({ label }) => expect(label).toMatch(/^(games|packages)\/.*hilo\//)],
  [/./, "ts", /export default/, ({ text }) => checkBot({ "index.ts": text })],
  [STUDENTS, "ts", /implements ActionPointDecider/, checkStrategy],
  [STUDENTS, "mermaid", /^classDiagram/, compareClassDiagram],
  [INSTRUCTORS, "csv", /^email,repository/, provideRepositories],
  [INSTRUCTORS, "csv", /^name,/, compareGradeColumns],
  [
    API,
    "js",
    /\/leaderboard/,
    (block) => expect([block, sampleOutput]).toEqual([sample, expect.stringContaining("Owls")]),
  ],
  [API, "text", /^data:/, compareEvent],
  ["docs/command-line.md", "json", /"standings"/, compareResult],
  ["games/dungeon/README.md", "json", /"design"/, playDesign],
];
const PICTURES = [/^upload → api/, /^C A T S/];

test.each(
  BLOCKS.filter(({ text }) => !PICTURES.some((picture) => picture.test(text))).map(
    (block) => [block.page, block.text.split("\n")[0], block] as const,
  ),
)("%s: %s", async (_page, _start, block) => {
  const [, , , trial] =
    TRIALS.find(
      ([page, language, text]) =>
        block.page.match(page) && ["*", block.language].includes(language) && text.test(block.text),
    ) ?? expect.fail("Nothing runs this block. Add a trial for it to TRIALS.");
  await trial(block);
});

test("the API has the routes of its tables", async () => {
  const { paths } = await new Caller(server.url).get("/openapi.json");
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
  expect(routes).toEqual(expect.arrayContaining(listed));
});
