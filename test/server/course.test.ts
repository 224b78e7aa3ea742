import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Upload } from "@clanmelee/runner";
import { strToU8, unzipSync, zipSync } from "fflate";
import pMap from "p-map";
import { afterAll, expect, test } from "vitest";
import {
  Classroom,
  formOf,
  run,
  setUpInstructor,
  temporaryFolder,
  type Caller,
  type EndedEvaluation,
} from "./index.ts";
import { clan } from "./support/clans.ts";
import { openPlatform } from "./support/platform.ts";
import { accept, rowsOf, sheetOf } from "./support/sheets.ts";

// One course of 120 students, through the API alone. Each test goes on where the one before it stopped.
const SETTINGS = { hitPoints: [100, 1000], repeat: 1 };
const SVG = '<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>';
const LONG = 300_000;

const cleanUp = new AsyncDisposableStack();
afterAll(() => cleanUp.disposeAsync());
const platform = cleanUp.adopt(await openPlatform(), (it) => it.close());
cleanUp.use(await platform.startWorker());
const grace = await setUpInstructor(platform);
const classroom = await Classroom.open(grace, SETTINGS);
const { path } = classroom;
const course = `/courses/${classroom.course.id}`;
// On about one seed in twelve both rounds are draws, and nobody earns a bonus.
await platform.store.db.tournament.update({ where: { id: classroom.tournamentId }, data: { finalSeed: "term" } });

const atLargeBudgets = (name: string, mistake: string) =>
  clan(name, { decide: `if (hitPoints > 500) ${mistake}; return me.clanId === other.clanId ? 0 : 10;` });
const project = {
  fileName: "project.zip",
  bytes: zipSync({
    "src/index.ts": clan("Tidy").bytes,
    "test/clan.test.ts": strToU8("// A test"),
    "docs/uml.svg": strToU8(SVG),
    "docs/page.html": strToU8("<script>alert(1)</script>"),
    "node_modules/x/index.js": strToU8(""),
  }),
};

/** The first students' uploads, each with the correctness mark that it must get. The others hand in sound clans. */
const CASES = [
  [atLargeBudgets("Crasher", 'throw new Error("Too many")'), 12.5],
  [atLargeBudgets("Muddler", "return NaN"), 12.5],
  [atLargeBudgets("Meddler", "Object.assign(me, { hitPoints: 99 })"), 12.5],
  [clan("Untyped", { extra: 'export const count: number = "many";' }), 15],
  [{ fileName: "broken.ts", bytes: Buffer.from("export default {{{") }, 0],
  [clan("Hopeless", { decide: 'throw new Error("Always");' }), 5],
  [project, 20],
  [undefined, 0],
  [undefined, 12.5],
] as const;
const [CRASHER, BROKEN, TIDY, ABSENT, LATE, NEVER_LOGS_IN, JOINS_BY_CODE] = [0, 4, 6, 7, 8, 9, 10];

/** Starting the type checker would be a third of its check. */
const inJavaScript = ({ bytes }: Upload): Upload => ({
  fileName: "clan.js",
  bytes: Buffer.from(bytes.toString().replaceAll(/: (number|ClanMember(\[])?)/g, "")),
});

const students = Array.from({ length: 120 }, (_, index) => {
  const number = String(index).padStart(3, "0");
  const [upload, correctness] = CASES[index] ?? [inJavaScript(clan(`Clan ${number}`, { size: 5 + (index % 45) })), 20];
  return { number, upload, correctness, design: index % 21, id: "", caller: undefined as unknown as Caller };
});

const canvasOf = (markOf: (student: (typeof students)[number]) => string | number) =>
  [
    "\uFEFFStudent,ID,SIS User ID,SIS Login ID,Section,Quiz (1),Melee (2),Final Score",
    "    Points Possible,,,,,5.00,100.00,(read only)",
    ...students.map(
      (one) => `"Ñ${one.number}, Sam",1${one.number},0${one.number},s${one.number},A,4.50,${markOf(one)},`,
    ),
    '"Student, Test",99,,abc,A,,,\r\n',
  ].join("\r\n");

const mark = (index: number, changes: object, by = grace) =>
  by.call("PATCH", `${path}/grades/${students[index].id}`, changes);
const ownGrade = async (index: number) => (await students[index].caller.get(`${path}/my-grade`)).grade;
let final: EndedEvaluation;
let bonuses: Map<string, number>;

test("the class is imported and invited, and hands in its work", { timeout: LONG }, async () => {
  expect(await grace.post(`${course}/roster`, sheetOf(canvasOf(() => "")))).toMatchObject({ added: 120 });
  const invitations = await rowsOf(grace.send("GET", `${course}/invitations.csv`));
  const roster = await grace.get(`${course}/roster`);
  await pMap(
    students,
    async (student, index) => {
      student.id = roster[index].id;
      if (index === NEVER_LOGS_IN)
        return grace.post(`${path}/students/${student.id}/submissions`, formOf(student.upload!));
      student.caller = await (index === JOINS_BY_CODE ? classroom.join() : accept(invitations[index].link));
      return student.upload && student.caller.post(`${path}/submissions`, formOf(student.upload));
    },
    { concurrency: 4 },
  );
  const joiner = students[JOINS_BY_CODE];
  const { id } = await joiner.caller.get("/me");
  await grace.post(`${course}/members/${id}/link`, { entryId: joiner.id });
  joiner.id = id;
  expect(await grace.get(`${path}/grades/${students[ABSENT].id}`)).toMatchObject({
    correctness: { points: null },
    total: null,
  });
});

test("the final waits for the checks, and late work gets a run of its own", { timeout: LONG }, async () => {
  final = await classroom.evaluate({ final: true });
  expect(final.standings).toHaveLength(116);
  const { entrants } = await grace.get(`/evaluations/${final.id}`);
  const submissions = await grace.get(`${path}/submissions`);
  const ownerOf = (clanName: string) =>
    submissions.find(({ id }) => id === entrants.find(({ name }) => name === clanName).submissionId).owner.id;
  bonuses = new Map(final.standings.map(({ name, bonus }) => [ownerOf(name), bonus]));
  expect(Math.max(...bonuses.values())).toBe(3);

  await grace.post(`${path}/students/${students[LATE].id}/submissions`, formOf(atLargeBudgets("Tardy", "return NaN")));
  const late = () => grace.get(`${path}/grades/${students[LATE].id}`);
  await expect.poll(async () => (await late()).evidence.rounds, { timeout: LONG, interval: 500 }).toBe(2);
  expect(await late()).toMatchObject({ submission: { late: true }, bonus: { points: 0 } });
});

test("correctness and bonus are proposed, with the evidence", async () => {
  const { grades } = await grace.get(`${path}/grades`);
  expect(grades.map(({ correctness, bonus, total }) => [correctness.points, bonus.points, total])).toEqual(
    students.map(({ id, correctness }) => [correctness, bonuses.get(id) ?? 0, null]),
  );
  expect(grades.slice(0, 3).map(({ evidence }) => evidence.parts.map(({ points }) => points))).toEqual(
    Array(3).fill([5, 7.5]),
  );
  expect(grades[TIDY].evidence).toMatchObject({
    faultCount: 0,
    unmet: [/warrior/, /healer/].map((type) => expect.stringMatching(type)),
  });
});

test("staff read the work, and no file of it can run in their browser", async () => {
  const workOf = async (index: number) =>
    `/submissions/${(await grace.get(`${path}/grades/${students[index].id}`)).submission.id}/work`;
  const work = await workOf(TIDY);
  expect((await grace.get(work)).map(({ path, kind }) => `${path} ${kind}`)).toEqual([
    "docs/page.html text",
    "docs/uml.svg image",
    "src/index.ts text",
    "test/clan.test.ts text",
  ]);
  for (const [file, type] of [
    ["uml.svg", "image/svg+xml"],
    ["page.html", "text/plain; charset=utf-8"],
  ]) {
    expect(Object.fromEntries((await grace.send("GET", `${work}/file?path=docs/${file}`)).headers)).toMatchObject({
      "content-type": type,
      "content-disposition": expect.stringMatching(/^attachment/),
      "content-security-policy": expect.stringMatching(/^sandbox; default-src 'none'/),
      "x-content-type-options": "nosniff",
    });
  }
  expect(await (await grace.send("GET", `${await workOf(BROKEN)}/file?path=broken.ts`)).text()).toBe(
    "export default {{{",
  );

  const archive = Buffer.from(await (await grace.send("GET", `${path}/submissions.zip`)).bytes());
  // `unzip` takes a name for UTF-8 only if the entry's sixth byte in the directory says that it comes from Unix.
  expect(archive[archive.lastIndexOf("PK\x01\x02") + 5]).toBe(3);
  const zip = unzipSync(archive);
  expect(new Set(Object.keys(zip).map((file) => file.split("/")[0])).size).toBe(119);
  expect(Buffer.from(zip["Sam-Ñ006_s006/docs/uml.svg"]).toString()).toBe(SVG);
});

test("an assistant marks, within the weights", { timeout: LONG }, async () => {
  const assistant = await classroom.join();
  await grace.call("PUT", `${course}/members/${(await assistant.get("/me")).id}`, { role: "assistant" });
  await mark(CRASHER, { design: 0, style: 18.25, tests: 10 }, assistant);
  const preview = await grace.post(`${path}/gradebook/preview?column=Melee (2)`, sheetOf(canvasOf(() => "")));
  expect(preview.rows[CRASHER]).toMatchObject({ row: 3, outcome: "unmarked" });
  for (const [index, { design }] of students.entries())
    await mark(index, { design, style: 18.25, tests: 10, git: 0 }, assistant);

  await expect(mark(CRASHER, { git: 21 })).rejects.toThrow("at most 20");
  await expect(mark(CRASHER, { correctness: 20 })).rejects.toThrow("needs a reason");
  await expect(grace.call("PATCH", `${path}/weights`, { style: 10 })).rejects.toThrow("18.25 for style");
  await grace.call("PATCH", `${path}/weights`, { playsWithoutFault: 35, git: 0 });
  const { grades, outOf } = await grace.get(`${path}/grades`);
  expect([outOf.correctness, outOf.overall, grades[CRASHER].correctness.points, grades[5].correctness.points]).toEqual([
    40, 100, 22.5, 5,
  ]);
  await grace.call("PATCH", `${path}/weights`, { playsWithoutFault: 15, git: 20 });
});

test("marks are published apart from the podium, and a fault can be reproduced", async () => {
  await mark(CRASHER, { comment: "=Mind the\nlarge budgets" });
  expect(await ownGrade(CRASHER)).toBeNull();
  await grace.call("PUT", `${path}/published-marks`);
  const winner = students.findIndex(({ id, caller }) => caller && bonuses.get(id) === 3);
  expect(await ownGrade(winner)).toMatchObject({ bonus: { points: null, proposed: null }, total: null });

  const { overall, evidence } = await ownGrade(CRASHER);
  const { hitPoints } = final.rounds[1];
  expect(overall.points).toBe(40.75);
  expect(evidence.faults).toMatchObject([
    { round: 2, kind: "crash", facts: { hitPoints }, message: expect.stringMatching(/Too many.*had met/s) },
  ]);
  await using folder = await temporaryFolder();
  await writeFile(join(folder.path, "clan.ts"), students[CRASHER].upload!.bytes);
  const [, , ...args] = evidence.faults[0].command.split(" ");
  expect(args).toEqual(["check", ".", "--game", "melee", "--hit-points", String(hitPoints)]);
  expect(await run(args.with(1, folder.path))).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("Too many"),
  });

  await grace.post(`${path}/publish`);
  expect((await ownGrade(winner)).bonus.points).toBe(3);
});

test("a published mark changes only with a reason, which the log keeps", async () => {
  await expect(mark(TIDY, { style: 1 })).rejects.toThrow("needs a reason");
  await mark(TIDY, { overall: 1, reason: "Copied" });
  expect((await ownGrade(TIDY)).overall).toEqual({ points: 1, proposed: 54.25, reason: "Copied" });
  await mark(TIDY, { overall: null, reason: "Cleared" });
  await mark(BROKEN, { correctness: 12, reason: "One brace" });
  students[BROKEN].correctness = 12;
  const log = JSON.stringify(await grace.get(`${course}/audit`));
  expect(log).toContain("Changed the overall mark from 1 to the proposal. Reason: Cleared");
  expect(log).toContain("Changed the correctness mark from the proposal to 12. Reason: One brace");
});

test("the grades are exported, and the gradebook comes back with one column filled", async () => {
  const totalOf = ({ id, correctness, design }) => correctness + design + 28.25 + (bonuses.get(id) ?? 0);
  const rows = await rowsOf(grace.send("GET", `${path}/grades.csv`));
  expect(rows.map(({ login, total }) => [login, Number(total)])).toEqual(
    students.map((one) => [`s${one.number}`, totalOf(one)]),
  );
  expect(Object.keys(rows[0]).join()).toBe(
    "name,email,login,student_number,section,submission,correctness,design,style,tests,git,overall,bonus,total,overrides,comment,outdated",
  );
  expect(rows[CRASHER].comment).toBe("'=Mind the\nlarge budgets");

  const fill = async (query: string, text: string) =>
    Buffer.from(await (await grace.send("POST", `${path}/gradebook?${query}`, sheetOf(text))).bytes()).toString();
  const exported = canvasOf((one) => (one === students[ABSENT] ? "EX" : "1.00"));
  expect(await fill("column=Melee (2)", exported)).toBe(
    canvasOf((one) => (one === students[ABSENT] ? "EX" : totalOf(one))),
  );
  for (const query of ["", "column=ID", "column=Final Score"]) {
    expect(await fill(query, exported)).toContain('from: \\"Quiz (1)\\", \\"Melee (2)\\".');
  }

  const blackboard = (first: string) =>
    `Last Name;First Name;Username;Student ID;M [Total Pts: 10 Score] |7\nA;B;s000;;${first}\nC;D;gone;;2,5\nE;F;s001;2;\n`;
  const preview = await grace.post(`${path}/gradebook/preview?part=correctness`, sheetOf(blackboard("")));
  expect(preview.rows.map(({ outcome }) => outcome)).toEqual(["filled", "unmatched", "ambiguous"]);
  expect(preview.warning).toContain("out of 10, but these marks are out of 20");
  expect(preview.absent).toHaveLength(119);
  expect(await fill("part=correctness&outOf=10", blackboard(""))).toBe(blackboard("6,25"));
});

test("reopening withdraws the marks", async () => {
  const small = await Classroom.open(grace, SETTINGS);
  const [{ student }] = await small.enrol([clan("First"), clan("Second")]);
  await small.evaluate({ final: true });
  await grace.call("PUT", `${small.path}/published-marks`);
  expect((await student.get(`${small.path}/my-grade`)).grade).not.toBeNull();

  await grace.post(`${small.path}/reopen`, {});
  expect((await student.get(`${small.path}/my-grade`)).grade).toBeNull();
});
