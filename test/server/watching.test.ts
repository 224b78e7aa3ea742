import { buildApi } from "@clanmelee/api";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { gameAssets } from "../../apps/cli/src/server/game-assets.ts";
import { Caller, Classroom, formOf, setUpInstructor } from "./index.ts";
import { clan, SMALL } from "./support/clans.ts";
import { follow, listen } from "./support/events.ts";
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
    [first, second].map((entrant) => ({
      ...entrant,
      submissionId,
      owner: "A student",
      ownerKnownAs: expect.stringContaining("@"),
    })),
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

describe("the stream of changes", () => {
  const { db } = platform.store;
  const linkTo = async ({ path }: Classroom) =>
    `/public/${(await instructor.call("PUT", `${path}/public-link`)).token}`;
  let [elsewhere, marker]: [Classroom?, string?] = [];
  beforeAll(async () => {
    elsewhere = await Classroom.open(instructor);
    marker = await linkTo(elsewhere);
  });

  /** What each caller hears of the paths while something is done. A change elsewhere marks its start and its end. */
  async function heardDuring(listeners: [Caller, ...string[]][], act: () => Promise<unknown>): Promise<string[][]> {
    const streams = await Promise.all(listeners.map(([caller, ...paths]) => follow(caller, ...paths, marker!)));
    const heard = () =>
      streams.map(({ events }) =>
        events().flatMap(({ changedMsAgo }) => Object.keys(changedMsAgo).map((it) => `/${it}`)),
      );
    const marks = () => heard().map((paths) => paths.filter((path) => path === marker).length);
    const mark = async () => {
      const before = marks();
      await instructor.call("PATCH", elsewhere!.path, { name: crypto.randomUUID() });
      await expect.poll(() => marks().every((count, index) => count > Math.max(1, before[index]!)), SOON).toBe(true);
    };
    // The second mark of each pair comes after whatever was announced together with the first.
    await mark().then(mark);
    const start = heard();
    await act();
    await mark().then(mark);
    return heard().map((paths, index) => [...new Set(paths.slice(start[index]!.length))].filter((it) => it !== marker));
  }

  test("tells nobody of what they could not read", async () => {
    await using _worker = await platform.startWorker();
    const room = await Classroom.open(instructor, SMALL);
    const [link, course] = [await linkTo(room), `/courses/${room.course.id}`];
    const [owner, marked] = [await room.join(), await room.join()];
    const heard = await heardDuring(
      [
        [instructor, room.path],
        [owner, room.path],
        [marked, "/me", course, room.path],
        [nobody, link],
        [student, classroom.path],
      ],
      async () => {
        await owner
          .post(`${room.path}/submissions`, formOf(clan("Own")))
          .then(({ id }) => owner.settled(`/submissions/${id}`));
        await instructor.call("PATCH", `${room.path}/grades/${(await marked.get("/me")).id}`, { comment: "Not yet" });
        await room.join();
      },
    );
    expect(heard).toEqual([[room.path], [room.path], [], [], []]);
  });

  test("refuses each subject that its caller may not read, and says how long ago the others changed", async () => {
    const room = await Classroom.open(instructor, SMALL);
    const pupil = await room.join();
    const [{ id: othersWork }] = await instructor.get(`${classroom.path}/submissions`);
    const sealed = await db.evaluation.create({
      data: {
        tournamentId: room.tournamentId,
        kind: "final",
        status: "done",
        seed: "",
        settingsJson: "{}",
        planJson: "[]",
        rulesVersion: 1,
        roundCount: 0,
      },
    });
    const closed = [
      classroom.path,
      finished,
      `/submissions/${othersWork}`,
      `/evaluations/${sealed.id}`,
      `${await linkTo(room)}/evaluations/${sealed.id}`,
      "/public/wrong",
    ];
    const { events } = await follow(pupil, room.path, ...closed);
    await expect
      .poll(() => events()[0], SOON)
      .toEqual({
        changedMsAgo: { [room.path.slice(1)]: expect.any(Number) },
        refused: closed.map((path) => path.slice(1)),
      });
    await expect(follow(pupil, "/everything")).rejects.toThrow("List up to 100 subjects");
  });

  test("ends with the login, the membership or the link, also in another API process", async () => {
    await using second = await buildApi(platform.store, log, gameAssets);
    const url = await second.listen({ host: "127.0.0.1", port: 0 });
    const [leaver, removed, link] = [await classroom.join(), await classroom.join(), await linkTo(classroom)];
    const waiting = await classroom.start({ seed: "never played" });
    const streams = [
      await follow(new Caller(url, leaver.token), "/me"),
      await follow(new Caller(url, removed.token), classroom.path),
      await listen(new Caller(url, removed.token), waiting),
      await follow(new Caller(url), link),
    ];
    await leaver.post("/logout");
    await instructor.call("DELETE", `/courses/${classroom.course.id}/members/${(await removed.get("/me")).id}`);
    await instructor.call("DELETE", `${classroom.path}/public-link`);
    await Promise.all(streams.map(({ ended }) => ended));
    await instructor.post(`${waiting}/cancel`);
  });

  test("has a trigger on every table that pages follow; a migration adds one with CALL log_changes", async () => {
    const writtenWithAnotherTable = ["Correctness", "Entry", "Upload"];
    const ofHumanPlay = ["HighScore", "LivePlayer"];
    const internal = ["Change", "Installation", "PasswordReset", "RateLimitCount", "WorkerPost", "migrations"];
    const unlogged = await db.$queryRaw<{ name: string }[]>`
      SELECT relname::text AS name FROM pg_class c
      WHERE relkind = 'r' AND relnamespace = to_regnamespace(current_schema())
        AND NOT EXISTS (SELECT FROM pg_trigger WHERE tgrelid = c.oid AND tgname = 'log_change')`;
    expect(new Set(unlogged.map(({ name }) => name))).toEqual(
      new Set([...writtenWithAnotherTable, ...ofHumanPlay, ...internal]),
    );
  });
});
