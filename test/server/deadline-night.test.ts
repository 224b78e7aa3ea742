import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { buildApi } from "@clanmelee/api";
import { afterAll, expect, test } from "vitest";
import { gameAssets } from "../../apps/cli/src/server/game-assets.ts";
import { Caller, Classroom, formOf, PASSWORD, setUpInstructor } from "./index.ts";
import { clan, SMALL } from "./support/clans.ts";
import { log, openPlatform } from "./support/platform.ts";

const platform = await openPlatform();
const { store, runner } = platform;
const otherApi = await buildApi(store, log, gameAssets);
const otherUrl = await otherApi.listen({ host: "127.0.0.1", port: 0 });
const instructor = await setUpInstructor(platform);
const classroom = await Classroom.open(instructor, SMALL);
afterAll(async () => {
  await otherApi.close();
  await platform.close();
});

test.each(["kept", "lost"])("superseded uploads are checked last, as their places say (queue %s)", async (queue) => {
  const [flooder, first, second] = [await classroom.join(), await classroom.join(), await classroom.join()];
  const send = (student: Caller, name: string) =>
    student.post(`${classroom.path}/submissions`, formOf({ ...clan(name), fileName: `${name}.ts` }));
  const receipts = [];
  for (const name of ["flood 1", "flood 2", "flood 3"]) receipts.push(await send(flooder, name));
  receipts.push(await send(first, "first 1"), await send(first, "first 2"), await send(second, "second 1"));
  const views = await Promise.all(receipts.map(({ id }) => instructor.get(`/submissions/${id}`)));
  const byPlace = views.toSorted((a, b) => a.placeInQueue - b.placeInQueue);
  expect(byPlace.map(({ placeInQueue }) => placeInQueue)).toEqual([1, 2, 3, 4, 5, 6]);

  await expect.poll(() => store.checks.size()).toBe(6);
  if (queue === "lost") await store.checks.drain();
  const checked: string[] = [];
  await using _worker = await platform.startWorker({
    jobs: 1,
    checkUpload: (game, settings, file, options) => (
      checked.push(file.fileName),
      runner.checkUpload(game, settings, file, options)
    ),
  });
  for (const { id } of receipts) expect((await instructor.settled(`/submissions/${id}`)).placeInQueue).toBeNull();
  expect(checked).toEqual(["flood 3.ts", "first 2.ts", "second 1.ts", "flood 1.ts", "flood 2.ts", "first 1.ts"]);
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

test("an upload that is sent in time counts, though the database keeps it waiting past the deadline", async () => {
  const own = await Classroom.open(instructor, SMALL);
  const student = await own.join();
  const { sent, deadline } = await store.db.$transaction(async (tx) => {
    await tx.$executeRaw`LOCK TABLE "Token"`;
    const sent = student.post(`${own.path}/submissions`, formOf(clan("Just in time")));
    await once(platform.api.server, "request");
    const deadline = new Date(Date.now() + 1500);
    await tx.tournament.update({ where: { id: own.tournamentId }, data: { deadline } });
    await sleep(1600);
    return { sent, deadline };
  });
  expect(Date.parse((await sent).createdAt)).toBeLessThan(deadline.getTime());
  await expect(student.post(`${own.path}/submissions`, formOf(clan("Too late")))).rejects.toThrow("409");
});

test("wrong passwords are counted across API processes, until the window has passed", async () => {
  const email = "target@example.edu";
  await classroom.join(email);
  const logIn = async (url: string, password: string) =>
    (await new Caller(url).send("POST", "/login", { email, password })).status;
  for (let guess = 0; guess < 10; guess++) expect(await logIn(guess % 2 ? platform.url : otherUrl, "wrong")).toBe(401);
  expect([await logIn(platform.url, PASSWORD), await logIn(otherUrl, PASSWORD)]).toEqual([429, 429]);
  await store.db.rateLimitCount.updateMany({ data: { expiresAt: new Date(0) } });
  expect(await logIn(otherUrl, PASSWORD)).toBe(200);
});

test("a repeated start is the evaluation under way, unless its seed, settings or entries differ", async () => {
  const own = await Classroom.open(instructor, SMALL);
  const worker = await platform.startWorker();
  const [{ student }] = await own.enrol([clan("A"), clan("B")]);
  const other = await own.submit(student, clan("A2"));
  await own.submit(student, clan("A3"));
  await worker[Symbol.asyncDispose]();

  const started = new Set(await Promise.all([own.start(), own.start(), own.start()]));
  const isNew = async (order?: { seed: string }) => started.size < started.add(await own.start(order)).size;
  expect([started.size, await isNew({ seed: "x" }), await isNew({ seed: "x" })]).toEqual([1, true, false]);
  await student.post(`/submissions/${other.id}/enter`);
  expect(await isNew({ seed: "x" })).toBe(true);
  await instructor.call("PATCH", own.path, { settings: { repeat: 1 } });
  expect(await isNew({ seed: "x" })).toBe(true);

  const [first] = started;
  const reruns = await Promise.all([1, 2].map(() => instructor.post(`${first}/rerun`)));
  expect(reruns[0].id).toBe(reruns[1].id);
  for (const path of [...started, `/evaluations/${reruns[0].id}`]) await instructor.post(`${path}/cancel`);
  expect(await isNew({ seed: "x" })).toBe(true);
  await instructor.post(`${[...started].at(-1)}/cancel`);
});

test("each reader of a leaderboard gets their own view, and it ends with their access in every process", async () => {
  await using _worker = await platform.startWorker();
  const own = await Classroom.open(instructor, SMALL);
  const [{ student: a }, { student: b }] = await own.enrol([clan("A"), clan("B", { size: 30 })]);
  const practice = await own.evaluate();
  const { token } = await instructor.call("PUT", `${own.path}/public-link`);
  const [path, publicPath] = [`${own.path}/leaderboard`, `/public/${token}/leaderboard`];
  const anyone = new Caller(platform.url);
  const far = (caller: Caller) => new Caller(otherUrl, caller.token);
  const statusOf = async (caller: Caller, url: string) => (await caller.send("GET", url)).status;
  const view = async (caller: Caller, url = path) => {
    const { evaluation, entrants } = await caller.get(url);
    return [evaluation.id, ...entrants.filter((one: any) => one.submissionId).map((one: any) => one.name)];
  };

  await instructor.get(`${own.path}/leaderboard`);
  const final = await own.evaluate({ final: true });
  for (let again = 0; again < 2; again++) {
    expect(await view(instructor)).toEqual([final.id, "A", "B"]);
    expect([await view(a), await view(b)]).toEqual([
      [practice.id, "A"],
      [practice.id, "B"],
    ]);
    expect(await view(instructor, publicPath)).toEqual([practice.id]);
    expect(await statusOf(anyone, path)).toBe(401);
  }
  const plain = await a.send("GET", path, undefined, { "accept-encoding": "identity" });
  expect([plain.headers.get("content-encoding"), await plain.json()]).toEqual([null, await a.get(path)]);

  await Promise.all([view(a), view(far(a)), view(anyone, publicPath), view(far(anyone), publicPath)]);
  await a.post("/logout");
  expect(await statusOf(a, path)).toBe(401);
  await view(anyone, publicPath);
  await instructor.call("DELETE", `${own.path}/public-link`);
  expect(await statusOf(anyone, publicPath)).toBe(404);
  const farStatuses = () => Promise.all([statusOf(far(a), path), statusOf(far(anyone), publicPath)]);
  await expect.poll(farStatuses, { timeout: 15_000 }).toEqual([401, 404]);
});
