import { setImmediate } from "node:timers/promises";
import { gameById } from "@clanmelee/registry";
import { Runner } from "@clanmelee/runner";
import { afterAll, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { gameAssets } from "../../apps/cli/src/server/game-assets.ts";
import { Caller, Classroom, formOf, setUpInstructor } from "./index.ts";
import { clan } from "./support/clans.ts";
import { openPlatform } from "./support/platform.ts";

const platform = await openPlatform();
const { store, runner } = platform;
const instructor = await setUpInstructor(platform);
const classroom = await Classroom.open(instructor, { hitPoints: [100, 200], repeat: 1 });
let owner: Caller, classmate: Caller, spar: string;

beforeAll(async () => {
  await using _worker = await platform.startWorker();
  const [first, second] = await classroom.enrol([clan("A"), clan("B", { size: 30 })]);
  [owner, classmate, spar] = [first.student, second.student, `/submissions/${first.submission.id}/spar`];
});
beforeEach(async () => {
  await store.db.evaluation.updateMany({ data: { status: "cancelled", createdAt: new Date(0) } });
});
afterAll(platform.close);

test("a sparring is played against the examples, and only its owner and staff learn of it", async () => {
  await using _worker = await platform.startWorker();
  const { id } = await owner.post(spar);
  const path = `/evaluations/${id}`;
  const { status, entrants } = await owner.settled(path);
  expect(status).toBe("done");
  expect(entrants).toHaveLength(1 + (await owner.get("/games"))[0].examples.length);
  expect(entrants.filter((entrant: any) => !entrant.opponent)).toMatchObject([{ name: "A", mine: true }]);

  const { token } = await instructor.call("PUT", `${classroom.path}/public-link`);
  for (const rest of ["", "/rounds/1", "/events"]) {
    expect((await instructor.send("GET", path + rest)).status).toBe(200);
    await expect(classmate.get(path + rest)).rejects.toThrow("404");
    await expect(owner.get(`/public/${token}${path}${rest}`)).rejects.toThrow("404");
  }
  for (const caller of [owner, instructor]) {
    expect(await caller.get(`${classroom.path}/sparrings`)).toMatchObject([{ id }]);
    expect(await caller.get(`${classroom.path}/evaluations`)).toEqual([]);
    expect((await caller.get(`${classroom.path}/leaderboard`)).evaluation).toBeNull();
  }
  expect(await classmate.get(`${classroom.path}/sparrings`)).toEqual([]);
  expect((await owner.get(`/public/${token}`)).evaluations).toEqual([]);
  await expect(instructor.post(`${path}/rerun`)).rejects.toThrow("409");
});

test("an instructor's evaluation goes ahead of an older sparring, also of one that the queue lost", async () => {
  vi.spyOn(store.rounds, "enqueue").mockResolvedValueOnce();
  const { id } = await owner.post(spar);
  await classroom.start();
  const playRound = vi.fn(runner.playRound.bind(runner));
  await using _worker = await platform.startWorker({ playRound });
  await owner.settled(`/evaluations/${id}`);
  expect(playRound.mock.calls.map(([{ priority }]) => priority)).toEqual([2, 2, 4, 4]);
});

test("a student spars one at a time, and six times in ten minutes", async () => {
  const atOnce = await Promise.all([1, 2, 3, 4].map(() => owner.send("POST", spar)));
  expect(atOnce.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([201, 409, 409, 409]);
  let [{ id }] = await owner.get(`${classroom.path}/sparrings`);
  for (let started = 1; started < 6; started++) {
    await instructor.post(`/evaluations/${id}/cancel`);
    ({ id } = await owner.post(spar));
  }
  await instructor.post(`/evaluations/${id}/cancel`);
  const refused = await owner.send("POST", spar);
  expect(refused.status).toBe(429);
  expect(Number(refused.headers.get("retry-after"))).toSatisfy((seconds) => seconds > 0 && seconds <= 600);
  const [{ id: other }] = await classmate.get(`${classroom.path}/submissions`);
  await classmate.post(`/submissions/${other}/spar`);
});

test("the schedule is cut short, and the limits are the tournament's", async () => {
  const settings = { hitPoints: [100, 1_000_000, 10_000_000], repeat: 50, limits: { maxMembers: 7 } };
  await instructor.call("PATCH", classroom.path, { settings });
  const { id } = await owner.post(spar);
  const expected = { ...settings, hitPoints: [100, 100_000], repeat: 5, bonus: [] };
  expect((await owner.get(`/evaluations/${id}`)).settings).toMatchObject(expected);
});

test("a version that is not accepted cannot spar", async () => {
  const { id } = await owner.post(`${classroom.path}/submissions`, formOf(clan("Unchecked")));
  await expect(owner.post(`/submissions/${id}/spar`)).rejects.toThrow("409 Only an accepted version");
});

test("a round of a lower priority yields the only core to a later one, and its result is unharmed", async () => {
  await using parts = new AsyncDisposableStack();
  const oneCore = parts.adopt(new Runner({ jobs: 1 }), (it) => it.close());
  const game = gameById("melee");
  const settings = game.settings.parse({ hitPoints: [1000], repeat: 1 });
  const entrants = [...(await gameAssets.examples(game)).values()];
  const request = { game, settings, entrants, plan: game.planRounds("interrupted", settings)[0] };

  const spare = oneCore.playRound({ ...request, priority: 4 });
  await setImmediate();
  const later = oneCore.playRound({ ...request, priority: 1 });
  expect(await Promise.race([spare.then(() => "spare"), later.then(() => "later")])).toBe("later");
  expect(await spare).toEqual(await later);
});
