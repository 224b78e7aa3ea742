import * as fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { Caller, Classroom, formOf, PASSWORD, setUpInstructor } from "./index.ts";
import { clan } from "./support/clans.ts";
import { enrolCrowd } from "./support/crowd.ts";
import { openPlatform } from "./support/platform.ts";
import { sheetOf } from "./support/sheets.ts";

// Merging two enrolments of one student, and undoing that.
const platform = await openPlatform();
afterAll(platform.close);
const grace = await setUpInstructor(platform);
const nobody = new Caller(platform.url);

async function openCourse(list: string) {
  const room = await Classroom.open(grace, { hitPoints: [100], repeat: 2 });
  const course = `/courses/${room.course.id}`;
  await grace.post(`${course}/roster`, sheetOf(list));
  const entries = await grace.get(`${course}/invitations`);
  return {
    room,
    course,
    entries,
    link: (id: string, entryId: string) => grace.post(`${course}/members/${id}/link`, { entryId }),
    unlink: (id: string) => grace.call("DELETE", `${course}/members/${id}/link`),
    upload: (student: Caller, name: string) => student.post(`${room.path}/submissions`, formOf(clan(name))),
    uploadFor: (id: string, name: string) => grace.post(`${room.path}/students/${id}/submissions`, formOf(clan(name))),
    mark: (id: string, marks: object) => grace.call("PATCH", `${room.path}/grades/${id}`, marks),
    gradeOf: (id: string) => grace.get(`${room.path}/grades/${id}`),
  };
}

const idOf = async (caller: Caller): Promise<string> => (await caller.get("/me")).id;
const tokenOf = ({ link }) => new URL(link).searchParams.get("token");
const accept = async (entry, email?: string) =>
  new Caller(
    platform.url,
    (await nobody.post("/invitation", { token: tokenOf(entry), email, password: PASSWORD })).token,
  );

test("a student with two accounts becomes one row with one bonus, and both logins work", async () => {
  await using _worker = await platform.startWorker();
  const { room, course, entries, link, gradeOf } = await openCourse("Name,Email\nAda Ng,ada@example.edu");
  const [byCode, invited] = [await room.join("ada@home.example"), await accept(entries[0])];
  const older = await room.submit(byCode, clan("Older", { decide: "return 0;" }));
  const newer = await room.submit(invited, clan("Newer", { size: 30 }));
  const { standings } = await room.evaluate({ final: true });
  expect(standings.map(({ rank }) => rank)).toEqual([1, 2]);
  const bonus = { points: standings.find(({ name }) => name === "Newer")!.bonus };

  await link(await idOf(byCode), entries[0].id);
  expect((await grace.get(`${room.path}/grades`)).grades).toMatchObject([
    {
      student: { name: "Ada Ng", id: entries[0].id },
      submission: { id: newer.id },
      correctness: { points: 20 },
      bonus,
    },
  ]);
  for (const account of [byCode, invited]) {
    expect(await account.get("/courses")).toMatchObject([{ id: room.course.id, role: "student" }]);
    expect(await account.get(`${room.path}/submissions`)).toMatchObject([{ id: newer.id }, { id: older.id }]);
    expect(await grace.get(`${room.path}/grades/${await idOf(account)}`)).toMatchObject({
      student: { name: "Ada Ng" },
    });
  }
  await grace.post(`/submissions/${older.id}/enter`);
  expect(await gradeOf(entries[0].id)).toMatchObject({
    submission: { id: older.id },
    correctness: { points: 20 },
    bonus,
  });
  const member = `${course}/members/${entries[0].id}`;
  await expect(grace.call("PUT", member, { role: "assistant" })).rejects.toThrow("409 This student has several");

  await grace.call("DELETE", member);
  for (const account of [byCode, invited]) await expect(account.get(room.path)).rejects.toThrow("404");
  await expect(byCode.post("/join", { code: room.course.joinCode })).rejects.toThrow("403 You were removed");
  expect(await grace.get(`${course}/removed-members`)).toMatchObject([{ id: entries[0].id, name: "Ada Ng" }]);
  await grace.post(`${member}/readmit`);
  for (const account of [byCode, invited]) expect(await account.get(`${room.path}/submissions`)).toHaveLength(2);
});

test("a removed student who is imported and invited again has their work back, and one entry", async () => {
  const list = "Name,Email\nFay,fay@example.edu";
  const { room, course, entries, upload } = await openCourse(list);
  const fay = await accept(entries[0]);
  const { id } = await upload(fay, "Mine");
  await grace.call("DELETE", `${course}/members/${entries[0].id}`);
  await grace.post(`${course}/roster`, sheetOf(list));
  await accept((await grace.get(`${course}/invitations`))[0]);
  expect(await fay.get(`${room.path}/submissions`)).toMatchObject([{ id }]);
  expect(await grace.post(`${course}/roster`, sheetOf(list))).toMatchObject({ unchanged: 1 });
  expect(await grace.get(`${course}/roster`)).toMatchObject([{ id: entries[0].id, claimed: true }]);
});

test("a link to the wrong namesake is undone, with all that happened while it held", async () => {
  const { room, course, entries, link, unlink, upload, uploadFor, mark, gradeOf } = await openCourse(
    "Name,Email\nA student,one@example.edu\nA student,two@example.edu",
  );
  const [wrong, right] = entries;
  const student = await room.join();
  const id = await idOf(student);
  expect(await grace.get(`${course}/members/${id}/link`)).toEqual({ entryId: null });
  const theirs = await uploadFor(wrong.id, "Theirs");
  await mark(wrong.id, { design: 7 });
  const first = await upload(student, "First");

  await link(id, wrong.id);
  await expect(accept(wrong)).rejects.toThrow("404");
  const second = await upload(student, "Second");
  await mark(id, { design: 12, style: 9, submissionId: second.id });
  const versions = (await student.get(`${room.path}/submissions`)).map((one) => [
    one.id,
    one.version,
    one.versionLabel,
  ]);
  expect(versions).toEqual([
    [second.id, 2, "2"],
    [first.id, 1, "1b"],
    [theirs.id, 1, "1a"],
  ]);

  await unlink(id);
  await expect(student.get(`/submissions/${theirs.id}`)).rejects.toThrow("404");
  expect(await gradeOf(wrong.id)).toMatchObject({ submission: { id: theirs.id }, design: 7, style: null });
  expect(await gradeOf(id)).toMatchObject({ submission: { id: second.id }, design: 12, style: 9 });
  expect(await upload(student, "Third")).toMatchObject({ version: 3 });
  expect(await (await accept(wrong)).get(`${room.path}/submissions`)).toMatchObject([{ id: theirs.id, version: 1 }]);
  const { entries: log } = await grace.get(`${course}/audit?studentId=${wrong.id}`);
  expect(log[0]).toMatchObject({
    action: "roster.unlinked",
    summary: expect.stringContaining((await student.get("/me")).email),
  });
  expect(log.at(-1).summary).toContain(`Version 1 was uploaded for the student (SHA-256 ${theirs.sha256})`);

  await link(id, right.id);
  expect(await gradeOf(right.id)).toMatchObject({ student: { email: right.email }, style: 9 });
});

test("whoever took another's invitation is parted from the entry, which gets a new one", async () => {
  const { room, course, entries, unlink, upload, uploadFor } = await openCourse("Name,Login\nBo,bo");
  const forBo = await uploadFor(entries[0].id, "Bo's");
  const other = await accept(entries[0], "other@example.edu");
  const own = await upload(other, "Other's");
  const id = await idOf(other);
  await unlink(id);
  await expect(unlink(id)).rejects.toThrow("409");
  expect(await other.get("/me")).toMatchObject({ loginNames: ["other@example.edu"] });

  expect(await other.get(`${room.path}/submissions`)).toMatchObject([{ id: own.id, version: 2, owner: { id } }]);
  await expect(accept(entries[0], "again@example.edu")).rejects.toThrow("404");
  const [renewed] = await grace.get(`${course}/invitations`);
  const bo = await accept(renewed, "bo@example.edu");
  expect(await bo.get(`${room.path}/submissions`)).toMatchObject([{ id: forBo.id }]);
});

test("undoing the end of a chain of links keeps its start, and extensions go back in any order", async () => {
  const { room, course, entries, link, unlink, uploadFor } = await openCourse("Name,Login\nA,a\nB,b\nC,c");
  const [a, b, c] = entries.map(({ id }) => id);
  const { id } = await uploadFor(a, "A's");
  await link(a, b);
  await link(b, c);
  await grace.call("DELETE", `${course}/members/${c}/link?otherId=${b}`);
  expect(await grace.get(`${room.path}/students`)).toMatchObject([
    { id: b, latest: { id } },
    { id: c, latest: null },
  ]);

  await unlink(b);
  await grace.call("PATCH", room.path, { deadline: "2900-01-01T00:00:00Z" });
  for (const [one, year] of [
    [a, 2901],
    [b, 2902],
  ]) {
    await grace.call("PUT", `${room.path}/students/${one}/extension`, { until: `${year}-01-01T00:00:00Z` });
    await link(one, c);
  }
  for (const one of [a, b]) await grace.call("DELETE", `${course}/members/${c}/link?otherId=${one}`);
  expect((await grace.get(`${room.path}/extensions`)).map(({ student }) => student.id)).toEqual([b, a]);
});

test("two entries of one student stay merged when the roster is imported again", async () => {
  const list = "Name,Email\nCy A,cy@example.edu\nCy B,cyrus@example.edu";
  const { course, entries, link } = await openCourse(list);
  await link(entries[0].id, entries[1].id);
  for (const again of [list, "Name,Email\nCy A,cy@example.edu"]) {
    expect(await grace.post(`${course}/roster?removeMissing=true`, sheetOf(again))).toMatchObject({
      added: 0,
      removed: 0,
    });
  }
  expect(await grace.get(`${course}/invitations`)).toEqual([entries[1]]);
});

test("linking and unlinking changes nothing, and a link that is refused changes nothing either", async () => {
  const side = fc.record({
    uploads: fc.nat(2),
    until: fc.constantFrom(undefined, "2990-01-01T00:00:00Z", "2991-01-01T00:00:00Z"),
    marks: fc.record({ design: fc.constantFrom(1, 2), comment: fc.constant("Fine") }, { requiredKeys: [] }),
    isMarkedFirst: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(side, side, async (one, other) => {
      const sides = [one, other];
      const { room, course, entries, link, unlink, uploadFor, mark, gradeOf } = await openCourse("Name,Login\nDi,di");
      await grace.call("PATCH", room.path, { deadline: "2900-01-01T00:00:00Z" });
      const [token] = await enrolCrowd(platform.store.db, room.course.id, ["By code"]);
      const ids = [await idOf(new Caller(platform.url, token)), entries[0].id];
      for (const [index, { uploads, until, marks, isMarkedFirst }] of sides.entries()) {
        if (isMarkedFirst) await mark(ids[index], marks);
        for (let count = 0; count < uploads; count++) await uploadFor(ids[index], `Clan ${index} ${count}`);
        await mark(ids[index], marks);
        if (until) await grace.call("PUT", `${room.path}/students/${ids[index]}/extension`, { until });
      }
      const everything = async () => ({
        lists: await Promise.all(
          ["grades", "students", "submissions"].map((path) => grace.get(`${room.path}/${path}`)),
        ),
        extensions: new Set(await grace.get(`${room.path}/extensions`)),
        invitations: await grace.get(`${course}/invitations`),
      });
      const before = await everything();

      if (sides[0].marks.design + sides[1].marks.design === 3) {
        await expect(link(ids[0], ids[1])).rejects.toThrow('409 Both are marked in "Melee", and differ in "design"');
      } else {
        await link(ids[0], ids[1]);
        expect(await gradeOf(ids[0])).toMatchObject({ ...sides[0].marks, ...sides[1].marks, inClass: { of: 1 } });
        const longest = sides
          .flatMap(({ until }) => (until ? new Date(until).toISOString() : []))
          .sort()
          .slice(-1);
        expect((await grace.get(`${room.path}/extensions`)).map(({ until }) => until)).toEqual(longest);
        await unlink(ids[0]);
      }
      expect(await everything()).toEqual(before);
    }),
    { numRuns: 12 },
  );
});

test("a version's number is not given out again after its row is deleted", async () => {
  const { entries, uploadFor } = await openCourse("Name,Login\nEd,ed");
  const [{ id }] = [await uploadFor(entries[0].id, "One"), await uploadFor(entries[0].id, "Two")].reverse();
  await platform.store.db.upload.delete({ where: { submissionId: id } });
  await platform.store.db.submission.delete({ where: { id } });
  expect(await uploadFor(entries[0].id, "Three")).toMatchObject({ version: 3 });
});
