import { buildApi } from "@clanmelee/api";
import { afterAll, expect, test } from "vitest";
import { supplies } from "../../apps/cli/src/server/supplies.ts";
import { Caller, Classroom, formOf, PASSWORD, setUpInstructor } from "./index.ts";
import { clan, SMALL } from "./support/clans.ts";
import { log, openPlatform } from "./support/platform.ts";

const platform = await openPlatform();
const { store, runner } = platform;
const otherApi = await buildApi(store, log, supplies);
const otherUrl = await otherApi.listen({ host: "127.0.0.1", port: 0 });
const instructor = await setUpInstructor(platform);
const classroom = await Classroom.open(instructor, SMALL);
const upload = (student: Caller, fileName: string) =>
  student.post(`${classroom.path}/submissions`, formOf({ fileName, bytes: Buffer.from("no clan") }));
afterAll(async () => {
  await otherApi.close();
  await platform.close();
});

test.each(["kept", "lost"])("a flood waits behind the others' uploads, as its places say (queue %s)", async (queue) => {
  const [flooder, first, second] = [await classroom.join(), await classroom.join(), await classroom.join()];
  const receipts = [];
  for (const name of ["flood 1", "flood 2", "flood 3"]) receipts.push(await upload(flooder, name));
  receipts.push(await upload(first, "first 1"), await upload(first, "first 2"), await upload(second, "second 1"));
  const views = await Promise.all(receipts.map(({ id }) => instructor.get(`/submissions/${id}`)));
  const byPlace = views.toSorted((a, b) => a.placeInQueue - b.placeInQueue);
  expect(byPlace.map(({ placeInQueue }) => placeInQueue)).toEqual([1, 2, 3, 4, 5, 6]);

  await expect.poll(() => store.checks.size()).toBe(6);
  if (queue === "lost") await store.checks.drain();
  const checked: string[] = [];
  await using _worker = await platform.startWorker({
    jobs: 1,
    checkUpload: (game, settings, file, signal) => (
      checked.push(file.fileName),
      runner.checkUpload(game, settings, file, signal)
    ),
  });
  for (const { id } of receipts) expect((await instructor.settled(`/submissions/${id}`)).placeInQueue).toBeNull();
  expect(checked).toEqual(["flood 1", "first 1", "second 1", "flood 2", "first 2", "flood 3"]);
  expect(byPlace.map(({ fileName }) => fileName)).toEqual(checked);
});

test("an upload that is sent again is one version, unless something came between or it is old", async () => {
  await using _worker = await platform.startWorker();
  const student = await classroom.join();
  const send = (name: string) => classroom.submit(student, clan(name));
  const [one, ...repeats] = await Promise.all([send("One"), send("One"), send("One")]);
  expect([...repeats, await send("One")]).toMatchObject([{ id: one.id }, { id: one.id }, { id: one.id }]);

  expect(await send("Two")).toMatchObject({ version: 2 });
  await student.post(`/submissions/${one.id}/enter`);
  const again = await send("Two");
  expect(again).toMatchObject({ version: 3, entered: true });
  await store.db.submission.update({ where: { id: again.id }, data: { createdAt: new Date(0) } });
  expect(await send("Two")).toMatchObject({ version: 4 });
});

test("wrong passwords are counted across API processes, until the window has passed", async () => {
  const email = "target@example.edu";
  await classroom.join(email);
  const logIn = async (url: string, password: string) =>
    (await new Caller(url).send("POST", "/login", { email, password })).status;
  for (let guess = 0; guess < 10; guess++) expect(await logIn(guess % 2 ? platform.url : otherUrl, "wrong")).toBe(401);
  expect([await logIn(platform.url, PASSWORD), await logIn(otherUrl, PASSWORD)]).toEqual([429, 429]);
  await store.db.guessCount.updateMany({ data: { expiresAt: new Date(0) } });
  expect(await logIn(otherUrl, PASSWORD)).toBe(200);
});
