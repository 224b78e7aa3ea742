// Two APIs share one database here, and the clock stands still until a test moves it.
import { buildApi, openSetup } from "@clanmelee/api";
import { pointsFor } from "@clanmelee/sdk/wwwordz";
import { openStore } from "@clanmelee/store";
import { afterAll, expect, test, vi } from "vitest";
import { gameAssets } from "../../apps/cli/src/server/game-assets.ts";
import { pose } from "../../games/wwwordz/src/levels/index.ts";
import { sumPoints } from "../../games/wwwordz/src/rules/scoring.ts";
import { Caller, Classroom, freshLocation, setUpInstructor } from "./index.ts";
import { enrolCrowd } from "./support/crowd.ts";
import { log } from "./support/platform.ts";

const [JOIN, PLAY, REPORT, RANKING, END] = [0, 5000, 35_000, 40_000, 45_000];
const START = Date.now();
const at = (ms: number) => vi.setSystemTime(START + ms);

const location = await freshLocation();
async function start(ports = [0, 0]) {
  const parts = new AsyncDisposableStack();
  const store = parts.use(await openStore(location, log));
  const listen = async (port) => parts.use(await buildApi(store, log, gameAssets)).listen({ host: "127.0.0.1", port });
  return { db: store.db, urls: await Promise.all(ports.map(listen)), stop: () => parts.disposeAsync() };
}
let servers = await start();
const instructor = await setUpInstructor({ url: servers.urls[0], setupToken: await openSetup(servers.db) });
afterAll(async () => {
  vi.useRealTimers();
  await servers.stop();
  await location[Symbol.asyncDispose]();
});

/** A tournament whose first round starts at 0. Its players take turns in which API they use. */
async function open(...names: string[]) {
  at(0);
  const classroom = await Classroom.open(instructor, {}, "wwwordz");
  const live = `${classroom.path}/live`;
  const tokens = await enrolCrowd(servers.db, classroom.course.id, names);
  const players = tokens.map((token, index) => {
    const caller = new Caller(servers.urls[index % 2], token);
    return {
      caller,
      status: () => caller.get(live),
      join: () => caller.post(`${live}/join`),
      puzzle: () => caller.get(`${live}/puzzle`),
      report: (answer, round = 1) => caller.call("PUT", `${live}/report`, { round, answer }),
      add: (answer, round = 1) => caller.post(`${live}/answers`, { round, answer }),
      ranking: () => caller.get(`${live}/ranking`),
    };
  });
  await Promise.all(players.slice(0, 2).map((player) => player.status()));
  const stored = () => servers.db.liveRound.findUniqueOrThrow({ where: { tournamentId: classroom.tournamentId } });
  /** An answer of one right word, and its points. */
  async function rightAnswer() {
    const [word] = pose((await stored()).seed).solution;
    return { words: [word], points: pointsFor(word) };
  }
  return { classroom, live, players, stored, rightAnswer };
}

const rowsOf = ({ ranking }) => ranking.map(({ rank, name, points, total }) => [rank, name, points, total]);

test("a round goes through its stages, and the server scores the words", async () => {
  const { players, stored } = await open("Ada", "Bob", "Cy", "Di", "Absent");
  const [ada, bob, cy, di] = players;
  at(1200);
  for (const player of [ada, ada, bob, cy, di])
    expect(await player.join()).toMatchObject({ round: 1, msToPlay: 3800, joined: true });

  at(PLAY);
  const { puzzle, solution } = pose((await stored()).seed);
  for (const player of players) expect(await player.puzzle()).toEqual({ round: 1, puzzle });

  at(REPORT);
  const [long, short] = [solution[0], solution.at(-1)];
  await ada.report([short, short, short.toUpperCase(), "zzz", "", "\0"]);
  await bob.report([long]);
  await cy.report(solution);
  at(RANKING - 1);
  await cy.report([long]);

  at(RANKING);
  const result = await ada.ranking();
  expect(result).toMatchObject({ round: 1, puzzle, solution });
  expect(result.ranking.map(({ rank }) => rank)).toEqual([1, 1, 3, 4]);
  expect(result.ranking.toSorted((a, b) => a.name.localeCompare(b.name))).toEqual([
    { rank: 3, name: "Ada", points: pointsFor(short), total: pointsFor(short), mine: true },
    { rank: 1, name: "Bob", points: pointsFor(long), total: pointsFor(long), mine: false },
    { rank: 1, name: "Cy", points: pointsFor(long), total: pointsFor(long), mine: false },
    { rank: 4, name: "Di", points: 0, total: 0, mine: false },
  ]);
});

test("a call outside its stage is refused with the stage and the wait", async () => {
  const {
    players: [ada],
    live,
  } = await open("Ada");
  const calls = { join: ada.join, play: ada.puzzle, report: () => ada.report([]), ranking: ada.ranking };
  const starts = { join: JOIN, play: PLAY, report: REPORT, ranking: RANKING };
  const ends = { join: PLAY, play: REPORT, report: RANKING, ranking: END };
  for (const stage of Object.keys(calls)) {
    for (const now of [starts[stage], ends[stage] - 1]) {
      at(now);
      await calls[stage]();
      for (const other of Object.keys(calls).filter((name) => name !== stage)) {
        const seconds = Math.ceil(((starts[other] - now + END) % END) / 1000);
        await expect(calls[other]()).rejects.toThrow(
          `409 The round is in its ${stage} stage. The next ${other} stage starts in ${seconds} second`,
        );
      }
    }
  }
  expect((await ada.caller.send("GET", `${live}/puzzle`)).headers.get("retry-after")).toBe("6");
});

test("the time to the next play can always be asked, and the status gives nothing away", async () => {
  const {
    players: [ada],
  } = await open("Ada");
  await ada.join();
  const durations = { join: 5000, play: 30_000, report: 5000, ranking: 5000 };
  for (const [now, stage, msToNextPlay] of [
    [PLAY - 1, "join", 1],
    [PLAY, "play", 45_000],
    [REPORT, "report", 15_000],
    [RANKING, "ranking", 10_000],
  ]) {
    at(now);
    expect(await ada.status()).toEqual({
      round: 1,
      stage,
      now: START + now,
      startsAt: START,
      durations,
      msToNextPlay,
      joined: true,
      total: 0,
      answer: null,
      followsEarlyEnd: false,
    });
  }
  at(END);
  expect(await ada.status()).toMatchObject({ round: 2, stage: "join", msToNextPlay: 5000, joined: false });
  at(1000 * END + PLAY);
  expect(await ada.status()).toMatchObject({ round: 3, stage: "play", startsAt: START + 1000 * END });
});

test("a report must be words, for this round, from someone who joined it", async () => {
  const {
    players: [ada, bob],
    rightAnswer,
  } = await open("Ada", "Bob");
  await Promise.all([ada.join(), bob.join()]);
  at(END);
  await ada.join();
  at(END + REPORT);
  const { words, points } = await rightAnswer();
  await ada.report(words, 2);
  await expect(bob.report(words, 2)).rejects.toThrow("409 You have not joined this round");
  await expect(ada.report([], 1)).rejects.toThrow("409 This report is for round 1, but round 2 is under way");
  for (const answer of [9000, { points: 9000 }, [7], ["x".repeat(17)], Array(1001).fill("tea")]) {
    await expect(ada.report(answer, 2)).rejects.toThrow("400 body.answer");
  }
  await expect(ada.report(["x".repeat(70_000)], 2)).rejects.toThrow("413");
  at(END + RANKING);
  expect(rowsOf(await bob.ranking())).toEqual([[1, "Ada", points, points]]);
});

test("words that are added during play add up over devices, and their points show only afterwards", async () => {
  const { players, stored, live } = await open("Ada", "Bob");
  const [ada, bob] = players;
  const phone = new Caller(servers.urls[1], ada.caller.token);
  await ada.join();
  await expect(ada.add(["tea"])).rejects.toThrow("409 The round is in its join stage");
  at(PLAY);
  const words = pose((await stored()).seed).solution.slice(0, 5);
  await Promise.all(
    words
      .slice(1, 3)
      .map((word) => ada.add([word]))
      .concat(words.slice(3).map((word) => phone.post(`${live}/answers`, { round: 1, answer: [word] }))),
  );
  await expect(bob.add(words)).rejects.toThrow("409 You have not joined");
  expect(await ada.status()).toMatchObject({ total: 0, answer: expect.arrayContaining(words.slice(1)) });
  at(REPORT);
  await ada.add(words.slice(0, 2));
  at(RANKING);
  await expect(ada.add(words)).rejects.toThrow("409 The round is in its ranking stage");
  const { ranking, answer } = await ada.ranking();
  expect([ranking[0].points, answer.toSorted()]).toEqual([sumPoints(words), words.toSorted()]);
  expect((await bob.ranking()).answer).toBeNull();
  at(END);
  expect(await ada.join()).toMatchObject({ total: sumPoints(words), answer: null });
});

test("staff end a round once, every API knows at once, and the players keep their points", async () => {
  const { players, classroom, live, rightAnswer } = await open("Ada", "Bob");
  const [, bob] = players;
  await bob.join();
  at(PLAY);
  const { words, points } = await rightAnswer();
  await bob.add(words);
  const answers = await Promise.all([1, 2].map(() => instructor.send("POST", `${live}/end`, { round: 1 })));
  expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([204, 409]);
  for (const player of players) {
    expect(await player.status()).toMatchObject({
      round: 2,
      stage: "join",
      msToNextPlay: 10_000,
      followsEarlyEnd: true,
    });
  }
  expect(await bob.join()).toMatchObject({ round: 2, total: points });
  const { entries } = await instructor.get(`/courses/${classroom.course.id}/audit`);
  expect(entries.filter(({ action }) => action === "live.ended")).toMatchObject([
    { summary: "Live round 1 was ended in its play stage." },
  ]);
});

test("changed durations leave the round under way alone, and hold from the next", async () => {
  const { players, classroom } = await open("Ada", "Bob");
  const change = (stageSeconds) => instructor.call("PATCH", classroom.path, { settings: { stageSeconds } });
  at(20_000);
  await expect(change({ play: 0 })).rejects.toThrow("400 body.settings.stageSeconds.play");
  await change({ join: 2, play: 3, report: 4, ranking: 1 });
  const durations = { join: 2000, play: 3000, report: 4000, ranking: 1000 };
  for (const [now, expected] of [
    [20_000, { round: 1, stage: "play", msToNextPlay: 27_000 }],
    [REPORT, { round: 1, stage: "report" }],
    [END + 2000, { round: 2, stage: "play", startsAt: START + END, durations }],
    [END + 10_000, { round: 3, stage: "join" }],
  ]) {
    at(now);
    for (const player of players) expect(await player.status()).toMatchObject(expected);
  }
});

test("APIs that start a round together agree on it, and no seed comes twice or from the final's", async () => {
  const { players, stored, classroom } = await open("Ada", "Bob", "Cy", "Di");
  const { finalSeed } = await servers.db.tournament.findUniqueOrThrow({ where: { id: classroom.tournamentId } });
  const puzzles = new Set();
  for (let round = 2; round <= 6; round++) {
    at((round - 1) * END + PLAY);
    const answers = await Promise.all(players.map((player) => player.puzzle()));
    expect(answers).toEqual(Array(4).fill({ round, puzzle: pose((await stored()).seed).puzzle }));
    puzzles.add(answers[0].puzzle);
  }
  const twin = await open("Ada");
  await servers.db.tournament.update({ where: { id: twin.classroom.tournamentId }, data: { finalSeed } });
  at(END + PLAY);
  expect(puzzles.add((await twin.players[0].puzzle()).puzzle).size).toBe(6);
});

test("totals run on from round to round, and a restart in mid-round loses nothing", async () => {
  const {
    players: [ada, bob],
    rightAnswer,
  } = await open("Ada", "Bob");
  await Promise.all([ada.join(), bob.join()]);
  at(REPORT);
  const first = await rightAnswer();
  await ada.report(first.words);

  at(END);
  const joined = await Promise.all([ada.join(), ada.join(), ada.join(), bob.join()]);
  expect(joined.map(({ total }) => total)).toEqual([first.points, first.points, first.points, 0]);
  at(END + PLAY);
  const before = await ada.puzzle();
  await servers.stop();
  servers = await start(servers.urls.map((url) => Number(new URL(url).port)));
  expect(await ada.puzzle()).toEqual(before);
  expect(await ada.status()).toMatchObject({ round: 2, joined: true, total: first.points });

  at(END + REPORT);
  const { words, points } = await rightAnswer();
  await Promise.all([ada.report(words, 2), bob.report(words, 2)]);
  at(END + RANKING);
  expect(rowsOf(await bob.ranking())).toEqual([
    [1, "Ada", points, first.points + points],
    [1, "Bob", points, points],
  ]);
});

test("300 players can report at once", async () => {
  const { players, rightAnswer } = await open(...Array.from({ length: 300 }, (_, index) => String(index)));
  await Promise.all(players.map((player) => player.join()));
  at(REPORT);
  const { words, points: earned } = await rightAnswer();
  await Promise.all(players.map((player, index) => player.report(words.slice(0, index % 2))));
  at(RANKING);
  const { ranking } = await players[0].ranking();
  expect(ranking).toHaveLength(300);
  expect(
    ranking.filter(({ name, points, rank }) => points !== (name % 2) * earned || rank !== (points ? 1 : 151)),
  ).toEqual([]);
});

test("anyone gets a table to practise on, and a game without live rounds says so", async () => {
  const nobody = new Caller(servers.urls[0]);
  const [first, second] = await Promise.all([1, 2].map(() => nobody.get("/games/wwwordz/practice")));
  expect(first.solution.length).toBeGreaterThanOrEqual(30);
  expect(first.puzzle).not.toBe(second.puzzle);
  const { path } = await Classroom.open(instructor);
  await expect(instructor.get(`${path}/live`)).rejects.toThrow("409 Clan Melee has no live rounds");
});
