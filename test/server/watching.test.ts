import { buildApi } from "@clanmelee/api";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { gameAssets } from "../../apps/cli/src/server/game-assets.ts";
import { Caller, Classroom, setUpInstructor } from "./index.ts";
import { clan, SMALL } from "./support/clans.ts";
import { listen } from "./support/events.ts";
import { playHalf } from "./support/held-rounds.ts";
import { log, openPlatform } from "./support/platform.ts";

const platform = await openPlatform();
const instructor = await setUpInstructor(platform);
const nobody = new Caller(platform.url);
const classroom = await Classroom.open(instructor, SMALL);
const NASTY = `<img src=x onerror=alert(1)>\0\x1b[2J\n${"A".repeat(10_000)}`;
const TIDIED = "<img src=x onerror=alert(1)> [2J ".padEnd(60, "A");
const SOON = { timeout: 15_000 };
let student: Caller;
let finished: string;

beforeAll(async () => {
  await using _worker = await platform.startWorker();
  [{ student }] = await classroom.enrol([clan(NASTY), clan("B", { size: 30 })]);
  finished = `/evaluations/${(await classroom.evaluate()).id}`;
});
afterAll(platform.close);

test("viewers follow an evaluation to its end, and one who comes late misses nothing", async () => {
  const path = await classroom.start();
  const early = await listen(student, path);
  expect(await student.get(path)).toMatchObject({
    plan: ["100", "100", "1000", "1000"].map((tier, index) => ({ round: index + 1, tier })),
    progress: { fraction: 0, secondsLeft: null },
  });
  const halfway = { status: "running", roundsPlayed: 2 };
  {
    await using _worker = await platform.startWorker({ playRound: playHalf(platform.runner) });
    await expect.poll(() => early.events().at(-1), SOON).toEqual(halfway);
  }
  const { id, progress } = await student.get(path);
  expect(progress.fraction).toBeGreaterThan(0.5);
  expect(progress.secondsLeft).toBeGreaterThan(0);
  expect(await student.get(`${classroom.path}/leaderboard`)).toMatchObject({
    evaluation: { status: "done" },
    underWay: { id },
  });

  const late = await listen(student, path);
  await using _worker = await platform.startWorker();
  await Promise.all([early.ended, late.ended]);
  expect([early.events()[0], late.events()[0]]).toEqual([{ status: "queued", roundsPlayed: 0 }, halfway]);
  for (const events of [early.events(), late.events()]) {
    expect(events.at(-1)).toEqual({ status: "done", roundsPlayed: 4 });
    expect(new Set(events.map((event) => JSON.stringify(event))).size).toBe(events.length);
  }
  expect((await student.get(path)).progress).toEqual({ fraction: 1, secondsLeft: null });
  expect(await student.get(`${classroom.path}/leaderboard`)).toMatchObject({ evaluation: { id }, underWay: null });
});

test("a second API tells of changes made through the first, and closes while it has viewers", async () => {
  const [cancelled, waiting] = [await classroom.start(), await classroom.start({ seed: "another" })];
  const second = await buildApi(platform.store, log, gameAssets);
  const viewer = new Caller(await second.listen({ host: "127.0.0.1", port: 0 }), student.token);
  const [told, cutOff] = [await listen(viewer, cancelled), await listen(viewer, waiting)];
  await instructor.post(`${cancelled}/cancel`);
  await told.ended;
  expect(told.events().map(({ status }) => status)).toEqual(["queued", "cancelled"]);
  await second.close();
  await cutOff.ended;
  await instructor.post(`${waiting}/cancel`);
});

test.each(["", "/rounds/1"])("at %j, a student sees which clan is theirs, and staff see the owners", async (rest) => {
  const [first, second] = [TIDIED, "B"].map((name, position) => ({ position, name, opponent: false, mine: false }));
  const submissionId = expect.any(String);
  expect((await student.get(finished + rest)).entrants).toEqual([{ ...first, mine: true, submissionId }, second]);
  expect((await instructor.get(finished + rest)).entrants).toEqual(
    [first, second].map((entrant) => ({ ...entrant, submissionId, owner: "A student" })),
  );
});

test("a round has the game's details, and is compressed", async () => {
  const response = await student.send("GET", `${finished}/rounds/3`, undefined, { "accept-encoding": "gzip" });
  expect(response.headers.get("content-encoding")).toBe("gzip");
  expect(await response.json()).toMatchObject({
    tier: "1000",
    places: { length: 2 },
    details: {
      accounts: { length: 2 },
      timeline: { clans: { length: 2 } },
      trace: { interactions: expect.any(Array) },
    },
  });
});

test("a long list of evaluations comes in parts", async () => {
  const { path, tournamentId } = await Classroom.open(instructor);
  const played = { tournamentId, settingsJson: "{}", planJson: "[]", rulesVersion: 1, roundCount: 0 };
  await platform.store.db.evaluation.createMany({
    data: Array.from({ length: 60 }, (_, age) => {
      return { ...played, kind: "practice", status: "cancelled", seed: `${age}`, createdAt: new Date(1e12 - age) };
    }),
  });
  const ages = async (query: string) => (await instructor.get(`${path}/evaluations${query}`)).map(({ seed }) => +seed);
  expect(await ages("")).toEqual([...Array(50).keys()]);
  expect(await ages("?offset=57&limit=2")).toEqual([57, 58]);
  expect(await ages("?limit=1000")).toHaveLength(60);
  await expect(ages("?limit=1001")).rejects.toThrow("400 querystring.limit");
});

describe("a public link", () => {
  const link = `${classroom.path}/public-link`;

  test("shows the results without a login, until it is withdrawn", async () => {
    const { token } = await instructor.call("PUT", link);
    expect(await instructor.call("PUT", link)).toEqual({ token });
    expect((await instructor.get(classroom.path)).publicToken).toBe(token);
    expect(await nobody.get(`/public/${token}`)).toEqual({
      name: "Melee",
      game: "melee",
      evaluations: await student.get(`${classroom.path}/evaluations`),
    });
    const { rounds, standings } = await student.get(finished);
    expect(await nobody.get(`/public/${token}${finished}`)).toMatchObject({ rounds, standings });

    await instructor.call("DELETE", link);
    expect((await instructor.call("PUT", link)).token).not.toBe(token);
    for (const rest of ["", "/leaderboard", finished, `${finished}/events`, `${finished}/rounds/1`]) {
      await expect(nobody.get(`/public/${token}${rest}`)).rejects.toThrow(
        "404 This link is wrong, or has been withdrawn",
      );
    }
  });

  test("opens nothing of another tournament", async () => {
    const { token } = await instructor.call("PUT", `${(await Classroom.open(instructor)).path}/public-link`);
    for (const path of [`${token}${finished}`, `${token}/evaluations/1`, "%00", "null"]) {
      await expect(nobody.get(`/public/${path}`)).rejects.toThrow("404");
    }
  });
});
