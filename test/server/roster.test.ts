import { afterAll, describe, expect, test } from "vitest";
import { Caller, Classroom, envOf, formOf, PASSWORD, run, setUpInstructor } from "./index.ts";
import { clan } from "./support/clans.ts";
import { openPlatform } from "./support/platform.ts";
import { accept, rowsOf, sheetOf, tokenIn } from "./support/sheets.ts";

const platform = await openPlatform();
afterAll(platform.close);
const grace = await setUpInstructor(platform);
const nobody = new Caller(platform.url);

const logIn = async (email: string, password = PASSWORD) =>
  new Caller(platform.url, (await nobody.post("/login", { email, password })).token);
const idOf = async (caller: Caller) => (await caller.get("/me")).id;

async function openCourse(list: string, instructor = grace) {
  const classroom = await Classroom.open(instructor);
  const path = `/courses/${classroom.course.id}`;
  await instructor.post(`${path}/roster`, sheetOf(list));
  const invitations = await instructor.get(`${path}/invitations`);
  return { classroom, path, invitations, roster: () => instructor.get(`${path}/roster`) };
}

describe("importing", () => {
  test("a second import updates, keeps the links, and removes only when asked", async () => {
    const { classroom, path, invitations, roster } = await openCourse(
      "Name,Login,Student ID\nAl,al,01\nBo,bo,02\nCy,cy,03\nDi,di,04",
    );
    await grace.call("PATCH", `${classroom.path}/grades/${invitations[2].id}`, { design: 5 });
    const second = sheetOf("Name,Email,ID number\nAl Ng,al@example.edu,1\nEd,ed@example.edu,5\nEd,ed@example.edu,5");
    const before = await roster();

    const preview = await grace.post(`${path}/roster/preview`, second);
    expect(preview).toMatchObject({ added: 1, updated: 1, unchanged: 0, removed: 0 });
    expect(await roster()).toEqual(before);
    expect(await grace.post(`${path}/roster`, second)).toEqual(preview);
    const after = await grace.get(`${path}/invitations`);
    expect(after.map(({ name }) => name)).toEqual(["Al Ng", "Bo", "Cy", "Di", "Ed"]);
    expect(after[0]).toMatchObject({ login: "al", email: "al@example.edu", link: invitations[0].link });

    expect(await grace.post(`${path}/roster?removeMissing=true`, second)).toMatchObject({ unchanged: 2, removed: 2 });
    expect((await roster()).map(({ name }) => name)).toEqual(["Al Ng", "Cy", "Ed"]);
    await expect(accept(invitations[1].link)).rejects.toThrow("404");
  });

  test("rows that contradict each other or the roster are refused", async () => {
    const { path } = await openCourse("Name,Login,Student ID\nAl,al,1\nBo,bo,2");
    for (const [rows, message] of [
      ["Cy,cy,3\nDi,CY,4", 'Row 3: "Di" has the email, login or ID of row 2'],
      ["Al,al,2", 'Row 2: It fits both "Al" and "Bo"'],
      ["Al,al,9\nCy,cy,1", 'Row 3: It fits "Al" on the roster, as row 2 does'],
      ["", "no students"],
    ]) {
      const list = sheetOf(`Name,Login,Student ID\n${rows}`);
      await expect(grace.post(`${path}/roster?same=all`, list)).rejects.toThrow(message);
    }
  });

  test("5,000 rows are imported whole, or not at all", async () => {
    const rows = Array.from({ length: 5000 }, (_, index) => `Student ${index},s${index}@example.edu`);
    const { path, roster } = await openCourse(["Name,Email", ...rows].join("\n"));
    const before = await roster();
    expect(before).toHaveLength(5000);
    const malformed = rows.map((row) => `New ${row}`).with(4998, "Broken,at example.edu");
    await expect(grace.post(`${path}/roster`, sheetOf(["Name,Email", ...malformed].join("\n")))).rejects.toThrow(
      "400 Row 5000:",
    );
    expect(await roster()).toEqual(before);
  });
});

describe("invitations", () => {
  test("a roster of logins alone: each link works once, and the login name logs in", async () => {
    const { path, invitations, roster } = await openCourse("Name,Username\n=Fay,Fay1\nGus,gus1");
    const exported = await rowsOf(grace.send("GET", `${path}/invitations.csv`));
    expect(exported).toMatchObject([{ name: "'=Fay", login: "fay1", link: invitations[0].link }, { name: "Gus" }]);
    await expect(logIn("fay1")).rejects.toThrow("401");

    const outcomes = await Promise.allSettled([
      accept(exported[0].link),
      accept(exported[0].link, { email: "x@example.edu" }),
    ]);
    expect(outcomes.filter(({ status }) => status === "fulfilled")).toHaveLength(1);
    expect(await idOf(await logIn("FAY1"))).toBe(invitations[0].id);
    expect(await roster()).toMatchObject([{ claimed: true }, { claimed: false }]);

    const { link } = await grace.post(`${path}/members/${invitations[1].id}/reset`);
    await expect(accept(invitations[1].link)).rejects.toThrow("404");
    expect(await idOf(await accept(link))).toBe(invitations[1].id);
  });

  test("an existing account is taken in only by its password or its login", async () => {
    const list = "Name,Login\nHal,hal";
    const hal = await accept((await openCourse(list)).invitations[0].link);
    const [second, third, fourth] = [await openCourse(list), await openCourse(list), await openCourse(list)];
    expect(await hal.get("/courses")).toHaveLength(1);

    const namesake = { password: "another password" };
    await expect(accept(second.invitations[0].link, namesake)).rejects.toThrow('409 An account "hal" exists');
    const other = await accept(second.invitations[0].link, { ...namesake, email: "hal@example.edu" });
    expect(await other.get("/me")).toMatchObject({ email: "hal@example.edu", login: null });

    await accept(third.invitations[0].link);
    const token = tokenIn(fourth.invitations[0].link);
    await expect(grace.post("/invitation", { token })).rejects.toThrow("is staff of this course");
    await hal.post("/invitation", { token });
    expect(await hal.get("/courses")).toHaveLength(3);
  });

  test("an unclaimed entry cannot be made staff", async () => {
    const { path, invitations } = await openCourse("Name,Login\nIvy,ivy");
    await expect(grace.call("PUT", `${path}/members/${invitations[0].id}`, { role: "instructor" })).rejects.toThrow(
      "409",
    );
  });
});

describe("the join code", () => {
  test("can be changed and closed", async () => {
    const { classroom, path } = await openCourse("Name,Login\nJo,jo");
    const student = await classroom.join();
    const { joinCode } = await grace.post(`${path}/join-code`);
    await expect(classroom.join()).rejects.toThrow("404");
    await student.post("/join", { code: joinCode });
    await grace.call("DELETE", `${path}/join-code`);
    await expect(student.post("/join", { code: joinCode })).rejects.toThrow("404");
  });

  test("claims no entry, and linking merges the work of both", async () => {
    const { classroom, path, invitations, roster } = await openCourse(
      "Name,Email,Login\nKim,kim@example.edu,kim\nLee,,lee",
    );
    const [entry, other] = invitations;
    const kim = await classroom.join("kim@example.edu");
    const id = await idOf(kim);
    expect(await roster()).toMatchObject([{ id: entry.id, claimed: false }, {}]);

    const forEntry = `${classroom.path}/students/${entry.id}`;
    const uploads = [
      await grace.post(`${forEntry}/submissions`, formOf(clan("One"))),
      await kim.post(`${classroom.path}/submissions`, formOf(clan("Two"))),
      await grace.post(`${forEntry}/submissions`, formOf(clan("Three"))),
    ];
    await grace.call("PATCH", classroom.path, { deadline: "2990-01-01T00:00:00Z" });
    await grace.call("PUT", `${forEntry}/extension`, { until: "2999-01-01T00:00:00.000Z" });
    const mark = (student: string, marks: object) => grace.call("PATCH", `${classroom.path}/grades/${student}`, marks);
    await mark(entry.id, { design: 15, style: 10 });
    await mark(id, { style: 11, git: 9 });

    const link = (entryId: string) => grace.post(`${path}/members/${id}/link`, { entryId });
    await expect(link(entry.id)).rejects.toThrow('differ in "style"');
    expect(await kim.get(`${classroom.path}/submissions`)).toHaveLength(1);
    await mark(id, { style: null });
    await link(entry.id);

    expect((await kim.get(`${classroom.path}/submissions`)).toReversed()).toMatchObject(
      uploads.map(({ id, version }) => ({ id, version })),
    );
    expect(await grace.get(`${classroom.path}/extensions`)).toMatchObject([
      { until: "2999-01-01T00:00:00.000Z", student: { id } },
    ]);
    expect((await grace.get(`${classroom.path}/grades`)).grades).toMatchObject([
      { student: { id, name: "Kim" }, design: 15, style: 10, git: 9 },
      {},
    ]);
    expect(await idOf(await logIn("kim"))).toBe(id);
    await expect(accept(entry.link)).rejects.toThrow("404");
    await expect(kim.post("/invitation", { token: new URL(other.link).searchParams.get("token") })).rejects.toThrow(
      "409 This account has the roster entry of Kim already",
    );
  });
});

describe("passwords", () => {
  const NEW = "a new password";
  const redeem = (link: string) => nobody.post("/reset", { token: tokenIn(link), password: NEW });

  test("a reset opens nothing that its issuer does not have", async () => {
    const { classroom, path, invitations } = await openCourse("Name,Login\nMo,mo");
    const mo = await accept(invitations[0].link);
    const [assistant, colleague] = [await classroom.join(), await classroom.join()];
    await grace.call("PUT", `${path}/members/${await idOf(assistant)}`, { role: "assistant" });
    await grace.call("PUT", `${path}/members/${await idOf(colleague)}`, { role: "instructor" });
    const reset = async (by: Caller, id: string) => (await by.post(`${path}/members/${id}/reset`)).link;

    await expect(reset(assistant, await idOf(colleague))).rejects.toThrow("rights that you lack");
    await colleague.call("PUT", `${path}/members/${await idOf(grace)}`, { role: "student" });
    await expect(reset(colleague, await idOf(grace))).rejects.toThrow("rights that you lack");
    await colleague.call("PUT", `${path}/members/${await idOf(grace)}`, { role: "instructor" });
    await expect(assistant.post(`${path}/roster?removeMissing=true`, sheetOf("Name,Login\nA,a"))).rejects.toThrow(
      "403",
    );

    const early = await reset(assistant, invitations[0].id);
    await mo.post("/join", { code: (await Classroom.open(grace)).course.joinCode });
    await expect(redeem(early)).rejects.toThrow("404");
    await expect(reset(assistant, invitations[0].id)).rejects.toThrow("An administrator of this installation can");

    const stale = await reset(grace, invitations[0].id);
    await platform.store.db.passwordReset.updateMany({ data: { expiresAt: new Date(0) } });
    await expect(redeem(stale)).rejects.toThrow("404");
    const link = await reset(grace, invitations[0].id);
    await redeem(link);
    await expect(redeem(link)).rejects.toThrow("404");
    await expect(mo.get("/me")).rejects.toThrow("401");
    expect(await idOf(await logIn("mo", NEW))).toBe(invitations[0].id);
  });

  test("the command line recovers an instructor while the server runs", async () => {
    const { location } = platform;
    const recover = (name: string) =>
      "dataFolder" in location
        ? run(["recover", name, "--data", location.dataFolder])
        : run(["recover", name], envOf(location));
    expect(await recover("grace")).toMatchObject({ status: 2, stderr: expect.stringContaining("grace@example.edu") });
    const [, password] = /now: (\S+)/.exec((await recover("Grace@example.edu")).stdout)!;
    await expect(grace.get("/me")).rejects.toThrow("401");
    expect(await (await logIn("grace@example.edu", password)).get("/me")).toMatchObject({ mayCreateCourses: true });
  });
});
