import { gameById } from "@clanmelee/registry";
import { CannotFitError, type RoundRequest } from "@clanmelee/runner";
import { saveRound } from "@clanmelee/store";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { Classroom, setUpInstructor } from "./index.ts";
import { clan, SMALL } from "./support/clans.ts";
import { playHalf } from "./support/held-rounds.ts";
import { openPlatform } from "./support/platform.ts";

const platform = await openPlatform();
const { store, runner } = platform;
const instructor = await setUpInstructor(platform);
const classroom = await Classroom.open(instructor, SMALL);
const leaderboard = () => instructor.get(`${classroom.path}/leaderboard`);
const play = (request: RoundRequest, signal?: AbortSignal) => runner.playRound(request, signal);
let entries: Awaited<ReturnType<Classroom["enrol"]>>;

const roundsPlayed = (path: string) =>
  expect.poll(async () => (await instructor.get(path)).rounds.length, { timeout: 15_000 });

beforeAll(async () => {
  await using _worker = await platform.startWorker();
  entries = await classroom.enrol([clan("A"), clan("B", { size: 30 })]);
});
afterAll(platform.close);

test.each([
  [{ game: "chess" }, "body.game"],
  [{ settings: { repeat: 0 } }, "body.settings.repeat"],
  [{ settings: { repeats: 2 } }, "body.settings.repeats: There is no such field"],
  [{ settings: { repeat: 5000 } }, "These settings make 30000 rounds"],
])("a tournament with %j is refused", async (change, detail) => {
  const body = { name: "Wrong", game: "melee", ...change };
  await expect(instructor.post(`/courses/${classroom.course.id}/tournaments`, body)).rejects.toThrow(`400 ${detail}`);
});

test("an evaluation needs two entries", async () => {
  await expect((await Classroom.open(instructor)).start()).rejects.toThrow(/^409 .* needs 2 to 1000 .* has 0/);
  expect(await leaderboard()).toEqual({ evaluation: null, underWay: null, entrants: [], standings: [] });
});

test("a stopped worker hands its rounds back, and the next plays only those", async () => {
  const path = await classroom.start({ seed: "handed back" });
  {
    await using _worker = await platform.startWorker({ playRound: playHalf(runner) });
    await roundsPlayed(path).toBe(2);
    expect(await leaderboard()).toMatchObject({ evaluation: { status: "running" }, standings: { length: 2 } });
  }
  const playRound = vi.fn(play);
  await using _worker = await platform.startWorker({ playRound });
  expect(await instructor.settled(path)).toMatchObject({ status: "done", rounds: { length: 4 } });
  expect(playRound.mock.calls.map(([{ plan }]) => plan.tier)).toEqual(["100", "100"]);
});

test("a check does not wait for an evaluation, which keeps its submissions and can be cancelled", async () => {
  const before = await leaderboard();
  const playRound = playHalf(runner);
  await using _worker = await platform.startWorker({ playRound });
  const path = await classroom.start();
  await roundsPlayed(path).toBe(2);

  expect(await classroom.submit(entries[0].student, clan("A2"))).toMatchObject({ status: "accepted", entered: true });
  expect(await instructor.get(path)).toMatchObject({
    status: "running",
    settings: SMALL,
    rulesVersion: gameById("melee").rulesVersion,
    entrants: entries.map(({ submission }) => ({ name: submission.botName, submissionId: submission.id })),
  });
  expect(await leaderboard()).toEqual({ ...before, underWay: expect.objectContaining({ status: "running" }) });

  await instructor.post(`${path}/cancel`);
  await expect.poll(() => playRound.mock.lastCall![1]!.aborted, { timeout: 5000 }).toBe(true);
  expect(await instructor.get(path)).toMatchObject({ status: "cancelled", rounds: { length: 2 } });
});

test("rounds that the queue never got are played, the costliest first", async () => {
  vi.spyOn(store.rounds, "enqueue").mockResolvedValueOnce();
  const path = await classroom.start();
  const playRound = vi.fn(play);
  await using _worker = await platform.startWorker({ jobs: 1, playRound });
  const { id } = await instructor.settled(path);
  const costs = playRound.mock.calls.map(([{ plan }]) => plan.cost);
  expect(costs).toHaveLength(4);
  expect(costs).toEqual(costs.toSorted((a, b) => b - a));
  expect((await leaderboard()).evaluation.id).toBe(id);
});

test("a round that is stored twice counts once", async () => {
  await using _worker = await platform.startWorker();
  const { id, rounds } = await classroom.evaluate();
  await saveRound(store.db, id, {
    round: 1,
    tier: "",
    winner: null,
    places: [],
    facts: {},
    details: 0,
    faults: [],
    logs: [],
  });
  expect((await instructor.get(`/evaluations/${id}`)).rounds).toEqual(rounds);
});

test("a passing failure of the platform changes nothing", async () => {
  await using _worker = await platform.startWorker({ playRound: vi.fn(play).mockRejectedValueOnce(new Error("Once")) });
  const disturbed = await classroom.evaluate({ seed: "retried" });
  expect(disturbed).toMatchObject({ status: "done", rounds: (await classroom.evaluate({ seed: "retried" })).rounds });
});

test.each([
  ["a lasting failure", new Error("No\0more processes"), 3, "more processes"],
  ["a round that cannot fit", CannotFitError.within(2 ** 20), 1, "Raise --memory"],
])("%s fails the evaluation with its cause, and blames no clan", async (_, error, attempts, cause) => {
  const failing = vi.fn(() => Promise.reject(error));
  await using _worker = await platform.startWorker({
    playRound: (request, signal) => (request.plan.round === 1 ? failing() : play(request, signal)),
  });
  const { id, status, failure, rounds } = await classroom.evaluate();
  expect({ status, failure }).toEqual({ status: "failed", failure: expect.stringMatching(`^Round 1 .*${cause}`) });
  expect(failing).toHaveBeenCalledTimes(attempts);
  expect(rounds.flatMap((round) => round.faults)).toEqual([]);
  expect((await entries[0].student.get(`/evaluations/${id}`)).failure).toBeNull();
});

test("a worker with other rules plays nothing", async () => {
  await using _worker = await platform.startWorker({}, (id) => ({ ...gameById(id), rulesVersion: 999 }));
  const failure = expect.stringContaining("a worker has version 999");
  expect(await classroom.evaluate()).toMatchObject({ status: "failed", failure, rounds: [] });
});
