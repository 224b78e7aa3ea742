import { afterAll, expect, test } from "vitest";
import Scavenger from "../../games/maze-runner/bots/scavenger/src/index.ts";
import { Classroom, setUpInstructor, type Caller } from "../server/index.ts";
import { openPlatform } from "../server/support/platform.ts";
import { playOut } from "../../games/maze-runner/src/rules/test-runs.ts";

const [RUNS, SCORES] = ["/games/maze-runner/runs", "/games/maze-runner/high-scores"];
const OPEN_RUN = "/games/maze-runner/open-run";

const platform = await openPlatform();
afterAll(platform.close);
const { db } = platform.store;
const instructor = await setUpInstructor(platform);
const openClassroom = () => Classroom.open(instructor, {}, "maze-runner");
const classroom = await openClassroom();

async function play(player: Caller) {
  const { run, luck } = await player.post(RUNS, { board: "easy" });
  const { recording, score, timeBonus } = playOut(new Scavenger(), "easy", luck);
  return { body: { run, recording }, score, timeBonus };
}

const dealtAgo = (id: string, seconds: number) =>
  db.openRun.updateMany({ where: { id }, data: { dealtAt: new Date(Date.now() - seconds * 1000) } });

async function keepScore(player: Caller, score: number, rulesVersion = 1) {
  const { id: accountId } = await player.get("/me");
  const run = { score, milliseconds: 9000, seed: "", recording: "", achievedAt: new Date() };
  await db.highScore.create({ data: { game: "maze-runner", rulesVersion, board: "easy", accountId, ...run } });
}

test("the server replays the moves, and stores the score that they earn, and a repeat gets the same verdict", async () => {
  const player = await (await openClassroom()).join();
  const { body, score } = await play(player);
  const milliseconds = body.recording.length * 200;
  expect(await player.get(OPEN_RUN)).toEqual({ run: body.run });
  const verdicts = await Promise.all([1, 2].map(() => player.post(SCORES, body)));
  expect([...verdicts, await player.post(SCORES, body)]).toEqual(Array(3).fill({ score, milliseconds, isBest: true }));
  expect(await player.get(OPEN_RUN)).toEqual({ run: null });
  await expect(player.post(SCORES, { ...body, recording: `a${body.recording}` })).rejects.toThrow("409");
  expect(await player.get(`${SCORES}?board=easy`)).toEqual([
    { rank: 1, name: "A student", score, milliseconds, mine: true },
  ]);
  expect(await player.get(`${SCORES}?board=hard`)).toEqual([]);
});

test("the time is the server's: a pause costs bonus, and a very long one the rank", async () => {
  const player = await classroom.join();
  const slow = await play(player);
  await dealtAgo(slow.body.run, 55);
  const { score, milliseconds } = await player.post(SCORES, slow.body);
  expect(milliseconds).toBeGreaterThanOrEqual(50_000);
  expect(score).toBe(slow.score - slow.timeBonus + Math.round(1e6 / milliseconds));

  const { body } = await play(player);
  await dealtAgo(body.run, 96);
  await expect(player.post(SCORES, body)).rejects.toThrow(/422.*past the time limit/);
});

test.each([
  ["that stops short", (recording: string) => ({ recording: recording.slice(0, -1) }), /422.*do not reach the exit/],
  ["that goes on", (recording: string) => ({ recording: `${recording}a` }), /422.*after the run has ended/],
  ["with a letter that is no move", () => ({ recording: "aa?" }), /422 Letter 3/],
  ["that is too long", () => ({ recording: "a".repeat(10_001) }), /400 body.recording/],
  ["that is far too long", () => ({ recording: "a".repeat(30_000) }), /413/],
  ["with a score of its own", () => ({ score: 9999 }), /400.*score/],
])("a recording %s is refused", async (_, change, refusal) => {
  const player = await classroom.join();
  const { body } = await play(player);
  await expect(player.post(SCORES, { ...body, ...change(body.recording) })).rejects.toThrow(refusal);
  expect(await player.get(`${SCORES}?board=easy`)).not.toContainEqual(expect.objectContaining({ mine: true }));
});

test("a run belongs to its player, and ends when they start another", async () => {
  const [player, other] = [await classroom.join(), await classroom.join()];
  const { body } = await play(player);
  await expect(other.post(SCORES, body)).rejects.toThrow("409");
  await play(player);
  await expect(player.post(SCORES, body)).rejects.toThrow(/409.*started another/);
});

test.each([
  [1, true],
  [9999, false],
])("after a best of %i, a new run is the best: %s", async (best, isBest) => {
  const player = await (await openClassroom()).join();
  await keepScore(player, best);
  const { body, score } = await play(player);
  expect(await player.post(SCORES, body)).toMatchObject({ score, isBest });
  expect(await player.get(`${SCORES}?board=easy`)).toMatchObject([{ score: Math.max(best, score) }]);
});

test("a table has the best ten of the caller's courses under today's rules, and the caller", async () => {
  const own = await openClassroom();
  const scores = [100, 900, 900, 800, 700, 600, 500, 400, 300, 250, 200, 150];
  const players = await Promise.all(scores.map(() => own.join()));
  for (const [index, player] of players.entries()) await keepScore(player, scores[index]);
  await keepScore(players[0], 5000, 0);
  await keepScore(await classroom.join(), 6000);
  const table = await players[0].get(`${SCORES}?board=easy`);
  expect(table.map(({ rank }) => rank)).toEqual([1, 1, 3, 4, 5, 6, 7, 8, 9, 10, 12]);
  expect([table[0], table[10]]).toMatchObject([
    { score: 900, mine: false },
    { score: 100, mine: true },
  ]);
});

test("dealing is limited for each account", async () => {
  const player = await classroom.join();
  const answers = await Promise.all(Array.from({ length: 21 }, () => player.send("POST", RUNS, { board: "easy" })));
  expect(answers.filter(({ ok }) => !ok).map(({ status }) => status)).toEqual([429]);
  expect(await instructor.post(RUNS, { board: "easy" })).toHaveProperty("luck");
});

test("an unknown board, and a game without high scores, are refused with the reason", async () => {
  await expect(instructor.post(RUNS, { board: "brutal" })).rejects.toThrow("Choose from: easy, medium, hard.");
  await expect(instructor.get("/games/melee/high-scores?board=easy")).rejects.toThrow("keeps no high scores");
});
