import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Upload } from "@clanmelee/runner";
import { finishIfComplete } from "@clanmelee/grading";
import { afterAll, expect, test } from "vitest";
import { Classroom, formOf, run, setUpInstructor, temporaryFolder } from "./index.ts";
import { clan, leaky, SMALL } from "./support/clans.ts";
import { openPlatform } from "./support/platform.ts";
import { rowsOf, sheetOf } from "./support/sheets.ts";

const platform = await openPlatform();
const { db } = platform.store;
const instructor = await setUpInstructor(platform);
afterAll(platform.close);

const TINY = { hitPoints: [100], repeat: 2 };
const PACIFIST = { decide: "return 1;" };
const POLL = { timeout: 30_000 };

const idOf = (path: string) => path.split("/").at(-1)!;

async function addStudent(room: Classroom) {
  const caller = await room.join();
  const { id } = await caller.get("/me");
  const path = `${room.path}/grades/${id}`;
  const handIn = (upload: Upload) => instructor.post(`${room.path}/students/${id}/submissions`, formOf(upload));
  return {
    id,
    caller,
    handIn,
    submit: async (upload: Upload) => instructor.settled(`/submissions/${(await handIn(upload)).id}`),
    grade: () => instructor.get(path),
    mark: (changes: object) => instructor.call("PATCH", path, changes),
  };
}

test("a mark is stored when its evaluation ends, and is weighted when it is read", async () => {
  await using _worker = await platform.startWorker();
  const room = await Classroom.open(instructor, SMALL);
  const students = [await addStudent(room), await addStudent(room), await addStudent(room), await addStudent(room)];
  const uploads = [clan("Steady"), leaky("Leaky"), clan("Stub", { size: 1e9 })];
  await Promise.all(uploads.map((upload, index) => students[index].submit(upload)));
  await room.evaluate();
  const where = { evaluation: { tournamentId: room.tournamentId } };
  expect(await db.correctness.count({ where })).toBe(0);

  const final = await room.evaluate({ final: true });
  await students[3].submit(leaky("Tardy"));
  const marks = () => Promise.all(students.map(async ({ grade }) => (await grade()).correctness.points));
  await expect.poll(marks, POLL).toEqual([20, 12.5, 5, 12.5]);
  // A second worker may find the evaluation complete too.
  await finishIfComplete(db, await db.evaluation.findUniqueOrThrow({ where: { id: final.id } }));
  expect(await db.correctness.count({ where })).toBe(3);

  await db.round.deleteMany({ where });
  expect(await marks()).toEqual([20, 12.5, 5, 12.5]);
  const weigh = (weights: object) => instructor.call("PATCH", `${room.path}/weights`, weights);
  await weigh({ compiles: 0, playsWithoutFault: 0 });
  expect(await marks()).toEqual([0, 0, 0, 0]);
  await weigh({ compiles: 2, playsWithoutFault: 35 });
  expect(await marks()).toEqual([37, 19.5, 2, 19.5]);
  await expect(weigh({ doesNotCrash: 1 })).rejects.toThrow(/400.*doesNotCrash.*playsWithoutFault/);

  await db.correctness.deleteMany({ where });
  expect(await marks()).toEqual([null, null, 2, null]);
});

/** Its final is cancelled before a round is played. A newcomer with a fighting clan would win it. */
async function openStoppedFinal() {
  const room = await Classroom.open(instructor, TINY);
  {
    await using _worker = await platform.startWorker();
    await room.enrol([clan("Meek", PACIFIST), clan("Mild", PACIFIST)]);
  }
  const finalStatus = async () => (await instructor.get(room.path)).finalStatus;
  expect(await finalStatus()).toBe("not started");
  const final = await room.start({ final: true });
  expect(await finalStatus()).toBe("under way");
  await instructor.post(`${final}/cancel`);
  expect(await finalStatus()).toBe("stopped");
  return { room, final, finalStatus, newcomer: await addStudent(room) };
}

test("work that comes while the final is stopped is not late, and wins a bonus in the next", async () => {
  const { room, finalStatus, newcomer } = await openStoppedFinal();
  await using _worker = await platform.startWorker();
  await using folder = await temporaryFolder();
  const file = join(folder.path, "clan.ts");
  await writeFile(file, clan("Fierce").bytes);
  await writeFile(join(folder.path, "login.json"), JSON.stringify(newcomer.caller));
  await instructor.call("PUT", `${room.path}/students/${newcomer.id}/extension`, { until: "2999-01-01T00:00:00Z" });
  const { stdout } = await run(["submit", file], { CLANMELEE_CONFIG: folder.path });
  expect(stdout).toContain("plays when the final is started again, and can win a bonus");
  expect((await newcomer.grade()).submission).toMatchObject({ version: 1, late: false });

  const list = join(folder.path, "list.csv");
  await writeFile(list, `${(await newcomer.caller.get("/me")).email},file://${folder.path}/gone\n`);
  await writeFile(join(folder.path, "login.json"), JSON.stringify(instructor));
  const collect = () =>
    run(["collect", list, "--local", "--tournament", room.tournamentId], { CLANMELEE_CONFIG: folder.path });
  expect((await collect()).stdout).toMatch(/can win a bonus[^]*0 submitted/);

  await room.evaluate({ final: true, cutExtensions: true });
  expect(await finalStatus()).toBe("played");
  expect((await newcomer.grade()).bonus.points).toBe(3);
  expect((await collect()).stderr).toMatch(/has been played.*Give --late/);
});

test("a rerun of the stopped final makes that work late", async () => {
  const { final, newcomer } = await openStoppedFinal();
  expect(await newcomer.handIn(clan("Fierce"))).toMatchObject({ late: false });
  expect((await instructor.post(`${final}/rerun`)).rerunOfId).toBe(idOf(final));
  await using _worker = await platform.startWorker();
  await expect
    .poll(newcomer.grade, POLL)
    .toMatchObject({ submission: { late: true }, correctness: { points: 20 }, bonus: { points: 0 } });
});

test("marks remember the version that they were given for", async () => {
  await using _worker = await platform.startWorker();
  const room = await Classroom.open(instructor, TINY);
  const [ada, bob] = [await addStudent(room), await addStudent(room)];
  const outdated = async ({ grade }: typeof ada) =>
    (await grade()).outdated.map(({ part, submission }: any) => `${part} ${submission?.version}`);

  await bob.mark({ overall: 0, reason: "Nothing was handed in" });
  expect(await outdated(bob)).toEqual([]);
  const bobs = await bob.submit(clan("Bob's"));
  expect(await outdated(bob)).toEqual(["overall undefined"]);

  const first = await ada.submit(clan("First"));
  await ada.mark({ design: 10, style: 11, git: 12, correctness: 3, bonus: 1, reason: "Copied", comment: "Untidy" });
  await ada.submit({ ...clan("First"), fileName: "same.ts" });
  await ada.submit(clan("Rejected", { extra: "(" }));
  expect(await outdated(ada)).toEqual([]);

  await room.evaluate({ final: true });
  await instructor.call("PUT", `${room.path}/published-marks`);
  const newer = await ada.submit(clan("Newer"));
  const all = ["design 1", "style 1", "git 1", "correctness 1", "bonus 1", "comment 1"];
  expect(await outdated(ada)).toEqual(all);
  expect(await instructor.get(`${room.path}/late-work`)).toMatchObject([{ hasOutdatedMarks: true }]);
  const own = (await ada.caller.get(`${room.path}/my-grade`)).grade;
  expect(own).toMatchObject({ design: 10, submission: { version: 4 } });
  expect(own.outdated.map(({ part }: any) => part)).toEqual(["design", "style", "git", "correctness", "comment"]);

  await instructor.post(`/submissions/${first.id}/enter`);
  expect(await outdated(ada)).toEqual([]);
  await instructor.post(`/submissions/${newer.id}/enter`);

  // Only a changed mark is for the new version. The same points again may come from a script.
  await ada.mark({ design: 15, style: 11, git: null, reason: "Read again" });
  await ada.mark({ tests: 5, submissionId: first.id, reason: "From a page that was left open" });
  expect(await outdated(ada)).toEqual(["style 1", "tests 1", "correctness 1", "bonus 1", "comment 1"]);
  await expect(ada.mark({ confirm: ["style"], submissionId: bobs.id })).rejects.toThrow(
    "400 These marks are for a version",
  );

  await ada.mark({ confirm: ["style", "tests", "bonus", "comment", "git"] });
  const log = JSON.stringify(await instructor.get(`/courses/${room.course.id}/audit`));
  expect(log).toContain("Kept as given for version 4: style, tests, bonus, comment.");
  expect((await rowsOf(instructor.send("GET", `${room.path}/grades.csv`))).map((row) => row.outdated).sort()).toEqual([
    "correctness: for version 1",
    "overall: before anything was submitted",
  ]);
  await ada.mark({ correctness: 3, reason: "Still copied" });
  expect(await outdated(ada)).toEqual([]);
  await instructor.post(`${room.path}/reopen`, {});
});

test("linking an account to its roster entry keeps what each mark was given for", async () => {
  await using _worker = await platform.startWorker();
  const room = await Classroom.open(instructor, TINY);
  const course = `/courses/${room.course.id}`;
  await instructor.post(`${course}/roster`, sheetOf("Name,Login\nAl,al"));
  const [{ id: entryId }] = await instructor.get(`${course}/roster`);
  const pulled = await instructor.post(`${room.path}/students/${entryId}/submissions`, formOf(clan("Pulled")));
  await instructor.call("PATCH", `${room.path}/grades/${entryId}`, { design: 10 });
  const al = await addStudent(room);
  await al.submit(clan("Uploaded"));
  await al.mark({ style: 11 });

  await instructor.post(`${course}/members/${al.id}/link`, { entryId });
  expect(await al.grade()).toMatchObject({
    design: 10,
    style: 11,
    submission: { version: 1 },
    outdated: [{ part: "design", submission: { id: pulled.id, version: 1 } }],
  });
});
