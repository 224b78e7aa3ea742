import { hash, randomBytes } from "node:crypto";
import { request } from "node:http";
import { once } from "node:events";
import { afterAll, expect, test } from "vitest";
import { Classroom, formOf, setUpInstructor, type Caller } from "./index.ts";
import { clan, leaky, SMALL } from "./support/clans.ts";
import { openPlatform } from "./support/platform.ts";

const LIMIT = 10 * 1024 * 1024;
const platform = await openPlatform();
const classroom = await Classroom.open(await setUpInstructor(platform), SMALL);
const submissions = `${classroom.path}/submissions`;
const enteredVersions = async (student: Caller) =>
  (await student.get<any[]>(submissions)).filter(({ entered }) => entered).map(({ version }) => version);
afterAll(platform.close);

test("an upload of the largest size gets a receipt, and comes back whole", async () => {
  const student = await classroom.join();
  const bytes = randomBytes(LIMIT);
  const receipt = await student.post(submissions, formOf({ fileName: "../é \u202e;clan.zip", bytes }));
  const sha256 = hash("sha256", bytes);
  expect(receipt).toMatchObject({ status: "checking", version: 1, size: LIMIT, sha256, fileName: "é ;clan.zip" });
  expect(Date.now() - Date.parse(receipt.createdAt)).toBeLessThan(60_000);

  const download = await student.send("GET", `/submissions/${receipt.id}/file`);
  expect(download.headers.get("content-disposition")).toMatch(/^attachment; /);
  expect(hash("sha256", await download.bytes())).toBe(sha256);
});

test.each([
  { versions: 500, size: 1 },
  { versions: 50, size: LIMIT },
])("after $versions versions of $size bytes, only staff can add one", async ({ versions, size }) => {
  const student = await classroom.join();
  const { id: ownerId } = await student.get("/me");
  const [{ db }, { tournamentId }] = [platform.store, classroom];
  const { id: enrolmentId } = await db.enrolment.findFirstOrThrow({ where: { accountId: ownerId } });
  const { id: participantId } = await db.participant.create({
    data: { tournamentId, lastVersion: versions - 1, members: { create: { tournamentId, enrolmentId } } },
  });
  const kept = { tournamentId, participantId, enrolmentId, fileName: "old.zip", size, sha256: "" };
  await db.submission.createMany({
    data: Array.from({ length: versions - 1 }, (_, index) => ({ ...kept, version: index + 1, status: "rejected" })),
  });
  const last = formOf({ fileName: "last.zip", bytes: Buffer.alloc(size) });
  expect(await student.post(submissions, last)).toMatchObject({ version: versions });
  await expect(student.post(submissions, formOf(clan("More")))).rejects.toThrow("409 You have reached the limit");
  await classroom.instructor.post(`${classroom.path}/students/${ownerId}/submissions`, formOf(clan("More")));
  expect(await classroom.instructor.get(`${submissions}?ownerId=${ownerId}`)).toHaveLength(versions + 1);
  expect(await (await classroom.join()).get(`${submissions}?ownerId=${ownerId}`)).toEqual([]);
});

test("a larger one is refused, before it is sent if its size is announced", async () => {
  const student = await classroom.join();
  const form = formOf({ fileName: "clan.zip", bytes: Buffer.alloc(LIMIT + 1) });
  await expect(student.post(submissions, form)).rejects.toThrow("413 An upload may have at most 10 MB");

  const headers = { authorization: `Bearer ${student.token}`, "content-type": "multipart/form-data; boundary=x" };
  const unsent = request(`${platform.url}/api${submissions}`, {
    method: "POST",
    headers: { ...headers, "content-length": 1e9 },
  });
  unsent.flushHeaders();
  expect((await once(unsent, "response"))[0].statusCode).toBe(413);
  unsent.destroy();
  expect(await student.get(submissions)).toEqual([]);
});

test("forms that are wrong say what to send, and NUL in a file's name is dropped", async () => {
  const student = await classroom.join();
  const sendRaw = (body: string) =>
    fetch(`${platform.url}/api${submissions}`, {
      method: "POST",
      headers: { authorization: `Bearer ${student.token}`, "content-type": "multipart/form-data; boundary=x" },
      body,
    }).then((response) => response.json());
  const part = `--x\r\nContent-Disposition: form-data; name="file"; filename*=UTF-8''a%00b.ts\r\n\r\ntext`;

  await expect(student.post(submissions, {})).rejects.toThrow("415");
  await expect(student.post(submissions, new FormData())).rejects.toThrow('in the field "file"');
  expect(await sendRaw(part)).toMatchObject({ status: 400 });
  expect(await sendRaw(`${part}\r\n--x--\r\n`)).toMatchObject({ version: 1, fileName: "ab.ts" });
});

test("uploads at the same moment get versions of their own", async () => {
  const student = await classroom.join();
  const upload = (size: number) => student.post(submissions, formOf({ fileName: "a.zip", bytes: Buffer.alloc(size) }));
  const receipts = await Promise.all([0, 1, 2, 3, 4].map(upload));
  expect(new Set(receipts.map(({ version }) => version))).toEqual(new Set([1, 2, 3, 4, 5]));
});

test("the newest accepted upload is entered, whichever check ends last", async () => {
  const student = await classroom.join();
  const newerIsChecked = Promise.withResolvers<void>();
  await using _worker = await platform.startWorker({
    async checkUpload(game, settings, upload, signal) {
      if (upload.fileName === "slow.ts") await newerIsChecked.promise;
      return platform.runner.checkUpload(game, settings, upload, signal);
    },
  });
  const older = await student.post(submissions, formOf({ ...clan("Older"), fileName: "slow.ts" }));
  expect(await classroom.submit(student, clan("Newer"))).toMatchObject({
    entered: true,
    notice: null,
    botName: "Newer",
  });
  await expect(student.post(`/submissions/${older.id}/enter`)).rejects.toThrow("409");
  newerIsChecked.resolve();
  expect(await student.settled(`/submissions/${older.id}`)).toMatchObject({ status: "accepted", entered: false });

  const broken = await classroom.submit(student, { fileName: "clan.ts", bytes: Buffer.from("export default \0(") });
  expect(broken).toMatchObject({
    status: "rejected",
    report: { ok: false },
    notice: expect.stringContaining("version 2 stays"),
  });
  expect(await enteredVersions(student)).toEqual([2]);
});

test("a version that checks worse is entered with a warning, and the student can switch back", async () => {
  await using _worker = await platform.startWorker();
  const [{ student, submission: good }] = await classroom.enrol([clan("Good")]);
  const worse = await classroom.submit(student, leaky("Worse"));
  expect(worse).toMatchObject({ entered: true, betterSubmissionId: good.id });
  expect(worse.notice).toMatch(/checks worse than version 1: its likely mark is [\d.]+ of 20, down from 20/);
  const again = await classroom.submit(student, leaky("No better"));
  expect(again).toMatchObject({ betterSubmissionId: good.id, notice: expect.stringContaining("upload again") });
  expect((await student.get(submissions)).map(({ check }: any) => check.errors > 0)).toEqual([true, true, false]);

  await classroom.instructor.call("PATCH", classroom.path, { deadline: "2001-01-01T00:00:00Z" });
  expect(await student.get(`/submissions/${again.id}`)).toMatchObject({
    ownerMayHandIn: false,
    notice: expect.stringMatching(/had none\. The time to hand in has ended/),
  });
  await classroom.instructor.call("PATCH", classroom.path, { deadline: null });

  expect(await student.post(`/submissions/${good.id}/enter`)).toMatchObject({ entered: true, notice: null });
  expect(await enteredVersions(student)).toEqual([1]);
  await classroom.submit(student, clan("Mended"));
  expect(await enteredVersions(student)).toEqual([4]);
});

test("a check that the platform fails is retried, and never rejects the upload", async () => {
  const student = await classroom.join();
  let attempts = 0;
  const failing = await platform.startWorker({ checkUpload: () => Promise.reject(new Error(`Failure ${++attempts}`)) });
  const { id } = await student.post(submissions, formOf(clan("Unlucky")));
  const submission = () => student.get(`/submissions/${id}`);
  await expect
    .poll(submission, { timeout: 15_000 })
    .toMatchObject({ status: "checking", notice: expect.stringContaining("not your fault") });
  await failing[Symbol.asyncDispose]();
  expect(attempts).toBe(3);

  await platform.store.db.submission.update({ where: { id }, data: { checkFailedAt: new Date(0) } });
  await using _worker = await platform.startWorker();
  expect(await student.settled(`/submissions/${id}`)).toMatchObject({ status: "accepted", notice: null });
});
