import { once } from "node:events";
import { afterAll, expect, test } from "vitest";
import { Classroom, formOf, setUpInstructor, type Caller } from "./index.ts";
import { clan, SMALL } from "./support/clans.ts";
import { openPlatform } from "./support/platform.ts";

const platform = await openPlatform();
const { store, runner } = platform;
const instructor = await setUpInstructor(platform);
afterAll(() => platform.close());

const send = (classroom: Classroom, student: Caller, fileName: string, upload = clan(fileName)) =>
  student.post(`${classroom.path}/submissions`, formOf({ ...upload, fileName }));
const statusOf = async ({ id }: { id: string }) => (await instructor.get(`/submissions/${id}`)).status;

test("a check is stopped when its upload is replaced, and a final waits only for those that can change it", async () => {
  const classroom = await Classroom.open(instructor, SMALL);
  const events: string[] = [];
  let isEndless = true;
  await using _worker = await platform.startWorker({
    async checkUpload(game, settings, upload, options) {
      if (upload.fileName === "endless.ts" && isEndless) {
        events.push("started");
        await once(options!.signal!, "abort");
        events.push("stopped");
      }
      return runner.checkUpload(game, settings, upload, options);
    },
  });
  await classroom.enrol([clan("Other")]);
  const student = await classroom.join();
  const endless = await send(classroom, student, "endless.ts");
  await expect.poll(() => events).toEqual(["started"]);
  await send(classroom, student, "Mended.ts");
  const final = await classroom.evaluate({ final: true });
  expect(final.standings.map(({ name }) => name).sort()).toEqual(["Mended.ts", "Other"]);
  expect(await instructor.get(`${classroom.path}/checks`)).toEqual({ pending: 0 });
  expect(await statusOf(endless)).toBe("checking");

  // It is checked once nothing else is left to do, and gives way to the next upload.
  await expect.poll(() => events.at(-1)).toBe("started");
  isEndless = false;
  const other = await Classroom.open(instructor, SMALL);
  await send(other, await other.join(), "next.ts");
  await expect.poll(() => statusOf(endless)).toBe("accepted");
});

test("a superseded upload plays in the final if the newer one is rejected", async () => {
  const classroom = await Classroom.open(instructor, SMALL);
  const [student, other] = [await classroom.join(), await classroom.join()];
  await send(classroom, student, "Good.ts");
  await send(classroom, student, "broken.ts", { fileName: "", bytes: Buffer.from("no clan") });
  await send(classroom, other, "Other.ts");
  const final = await classroom.start({ final: true });
  await using _worker = await platform.startWorker();
  const { standings } = await instructor.settled(final);
  expect(standings.map(({ name }: { name: string }) => name).sort()).toEqual(["Good.ts", "Other.ts"]);
});

test.each([
  ["gets a verdict if other checks work", true, "rejected"],
  ["is kept while no check works", false, "checking"],
])("an upload whose check breaks down again after its rest %s", async (_, othersWork, status) => {
  const classroom = await Classroom.open(instructor, SMALL);
  const { id } = await send(classroom, await classroom.join(), "poison.ts");
  const long = new Date(0);
  await store.db.submission.update({ where: { id }, data: { checkFailedAt: long } });
  await using _worker = await platform.startWorker({
    checkUpload: () => Promise.reject(new Error("It broke down.")),
    ...(!othersWork && { canCheck: async () => false }),
  });
  await expect.poll(() => store.db.submission.count({ where: { id, checkFailedAt: long } })).toBe(0);
  expect(await statusOf({ id })).toBe(status);
});
