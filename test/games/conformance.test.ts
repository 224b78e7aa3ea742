// The contract that every game plugin must meet. Everything specific to a game comes from its `conformance.ts`.
import { existsSync } from "node:fs";
import { join } from "node:path";
import {
  buildResult,
  deriveState,
  FAULT_KINDS,
  isLimitFault,
  lineUp,
  type FaultKind,
  type RoundRecord,
} from "@clanmelee/engine";
import { games } from "@clanmelee/registry";
import { exampleFoldersOf, ROOT, starterFiles } from "@clanmelee/runner";
import type { GameViews } from "@clanmelee/view-kit";
import Papa from "papaparse";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { labelsOf } from "../../apps/api/src/games/labels.ts";
import { Classroom, run, setUpInstructor } from "../server/index.ts";
import { openPlatform } from "../server/support/platform.ts";
import { writePackage } from "../support/clans.ts";
import { readingBot, OVERWRITING_BOT } from "./probe-bots.ts";
import type { BotParts, ConformanceFixture } from "./fixture.ts";

const SEED = "a seed that no bot may learn";

const platform = await openPlatform();
const { runner } = platform;
const instructor = await setUpInstructor(platform);
afterAll(platform.close);

const figuresOf = ({ winner, wins, scores, places }: RoundRecord) =>
  scores?.[0]!.values ?? wins ?? places.map((_, entrant) => Number(entrant === winner));
const verdictOf = ({ winner, wins, scores, places }: RoundRecord) => ({ winner, wins, scores, places });

describe.each(games)("$id", async (game) => {
  const file = join(ROOT, "games", game.id, "conformance.ts");
  if (!existsSync(file)) throw new Error(`Write ${file}. Its type is in test/games/fixture.ts.`);
  const fixture: ConformanceFixture<unknown> = (await import(file)).default;
  const settings = game.settings.parse(fixture.settings);
  const plans = game.planRounds(SEED, settings);
  const examples = await exampleFoldersOf(game);
  const load = (locations: string[]) => runner.load(game, settings, locations);

  async function evaluate(seed: string) {
    const entrants = lineUp(await load(examples));
    const requests = game.planRounds(seed, settings).map((plan) => ({ game, settings, plan, entrants }));
    const records = await runner.playRounds(requests);
    const result = buildResult({ seed, bonus: settings.bonus, entrants, records }, () => true);
    return { requests, records, result, names: entrants.map(({ name }) => name) };
  }

  /** The first round, with this bot seated between two others. */
  async function playBetween(parts: Partial<BotParts>) {
    const source = fixture.bot({ name: "Subject", top: "", act: "", ...parts });
    const [left, right] = fixture.bystanders.map((name) => join(ROOT, game.examples, name));
    const entrants = await load([left!, writePackage({ "index.js": source }), right!]);
    return runner.playRound({ game, settings, plan: plans[0]!, entrants });
  }

  let reference: Awaited<ReturnType<typeof evaluate>>;
  let honest: RoundRecord;
  beforeAll(async () => {
    [reference, honest] = await Promise.all([evaluate(SEED), playBetween({})]);
  });

  describe("a seed", () => {
    test("gives the same result on the command line, without --game, in any order and on any number of cores", async () => {
      const settingsFile = join(writePackage({ "settings.json": JSON.stringify(fixture.settings) }), "settings.json");
      const flags = ["--seed", SEED, "--settings", settingsFile, "--json", "--jobs", "1"];
      const { stdout, stderr, status } = await run(["evaluate", ...examples.toReversed(), ...flags]);
      expect(status, stderr).toBe(0);
      expect(runner.jobs).toBeGreaterThan(1);
      expect(JSON.parse(stdout)).toEqual(reference.result);
    });

    test("gives the same round again, traced or not, and another seed gives another", async () => {
      const [request] = reference.requests;
      const [again, traced, other] = await Promise.all(
        [plans[0]!, { ...plans[0]!, traced: true }, game.planRounds("another", settings)[0]!].map((plan) =>
          runner.playRound({ ...request!, plan }),
        ),
      );
      expect(again).toEqual(reference.records[0]);
      expect(verdictOf(traced!)).toEqual(verdictOf(again!));
      expect(game.narrate(traced!, reference.names)).not.toEqual([]);
      expect(other!.details).not.toEqual(again!.details);
    });
  });

  describe("a seat", () => {
    test("sees only what it may, and no seed", async () => {
      const { seed } = plans[0]!;
      const { faults, logs } = await playBetween(readingBot([SEED, seed, ...deriveState(seed)]));
      expect(faults).toEqual([]);
      const lines = logs.find(({ entrant }) => entrant === 1)!.text.split("\n");
      // The game may have told the bot's owner something too.
      const paths = lines.filter((line) => /^(\d\S*$|a secret)/.test(line));
      expect(paths).not.toEqual([]);
      expect(paths.filter((path) => !fixture.maySee.includes(path))).toEqual([]);
    });

    test("changes nothing by overwriting what it sees", async () => {
      const round = await playBetween(OVERWRITING_BOT);
      expect(round.faults).toEqual([]);
      expect([verdictOf(round), round.details]).toEqual([verdictOf(honest), honest.details]);
    });

    test("gets no text of its own into the public details", async () => {
      const { details, logs } = await playBetween({
        name: "Graffiti",
        act: `console.log("Graffiti"); throw "Graffiti";`,
      });
      expect(logs).toContainEqual({ entrant: 1, text: expect.stringContaining("Graffiti") });
      expect(JSON.stringify(details)).not.toContain("Graffiti");
    });
  });

  describe("a faulty bot", () => {
    const acts: Partial<Record<FaultKind, string>> = {
      compile: "this is not JavaScript",
      crash: "throw new Error();",
      timeout: "for (;;);",
      memory: "globalThis.kept = new Uint8Array(2e9).fill(1);",
      ...fixture.misdeeds,
    };
    let crashed: RoundRecord;
    beforeAll(async () => {
      crashed = await playBetween({ act: acts.crash });
    });

    test.each(["timeout", "memory"] as const)("is out from the start if it passes a limit: %s", async (kind) => {
      const [round, absent] = [await playBetween({ act: acts[kind] }), await playBetween({ act: acts.compile })];
      expect([verdictOf(round), round.facts, round.details]).toEqual([verdictOf(absent), absent.facts, absent.details]);
      expect(round.faults).toMatchObject([
        { turn: 0, message: expect.stringMatching(/It happened in turn \d/), line: crashed.faults[0]!.line },
      ]);
    });

    test.each(FAULT_KINDS.filter((kind) => acts[kind]))("forfeits, and harms no other: %s", async (kind) => {
      const round = await playBetween({ act: acts[kind] });
      expect(honest.faults).toEqual([]);
      expect(round.faults).toMatchObject([{ entrant: 1, kind, message: expect.stringMatching(/\w/) }]);
      expect([figuresOf(round)[1], round.places[1]]).toEqual([0, 3]);
      expect(Math.max(...figuresOf(round))).toBeGreaterThan(0);
      // A bot that does not load is out before the others meet it.
      if (kind !== "compile" && !isLimitFault({ kind })) expect(verdictOf(round)).toEqual(verdictOf(crashed));
      // If all fight for one win, any change to the entrants may change the winner.
      for (const other of round.winner === null ? [0, 2] : []) {
        expect(figuresOf(round)[other]).toBeGreaterThanOrEqual(figuresOf(honest)[other]!);
      }
    });
  });

  test("a replay matches its round, also after a forfeit", async () => {
    const withForfeit = await playBetween({
      top: "let decisions = 0;",
      act: "if (decisions++ > 0) throw new Error();",
    });
    for (const record of [...reference.records, withForfeit]) {
      const finishers = (_: number, entrant: number) => record.faults.every((fault) => fault.entrant !== entrant);
      expect(fixture.replay(record.details).filter(finishers)).toEqual(figuresOf(record).filter(finishers));
      expect(game.explain(record).rows).toHaveLength(record.places.length);
    }
  });

  test("the starter passes its check with full marks", async () => {
    const folder = writePackage(Object.fromEntries(await starterFiles(game, "Beginner")));
    const { report, entrant } = await runner.checkLocation(game, game.shorten(game.settings.parse({})), folder);
    expect(report.problems.filter(({ severity }) => severity === "error")).toEqual([]);
    expect(report.mark.points).toBe(report.mark.outOf);
    expect(entrant?.name).toBe("Beginner");
  });

  test("a bot that never gives a valid answer earns only the points for compiling", async () => {
    const folder = writePackage({
      "index.js": fixture.bot({ name: "Stub", top: "", act: fixture.misdeeds.invalid }),
    });
    const { report } = await runner.checkLocation(game, settings, folder);
    expect(report.mark).toMatchObject({ points: 5, outOf: 20 });
  });

  test("a bot that is entered in another game is told which is its own", async () => {
    const other = games.find(({ id }) => id !== game.id)!;
    const { report } = await runner.checkLocation(other, other.settings.parse({}), examples[0]!);
    expect(report.problems).toMatchObject([{ kind: "compile", line: expect.any(Number) }]);
    expect(report.problems[0]!.message).toContain(`is for ${game.title}, but this game is ${other.title}.`);
    expect(report.problems[0]!.message).toContain(`--game ${game.id}`);
  });

  test("each setting has a label of its own", () => {
    const pathsIn = (value: unknown, path: string[]): string[] =>
      value?.constructor === Object
        ? Object.entries(value).flatMap(([key, part]) => pathsIn(part, [...path, key]))
        : [path.join(".")];
    const labels = labelsOf(game);
    // A group that is null has labels only for what it would hold.
    const isLabelled = (path: string) => Object.keys(labels).some((known) => `${known}.`.startsWith(`${path}.`));
    expect(pathsIn(settings, []).filter((path) => !isLabelled(path))).toEqual([]);
    expect(Object.values(labels)).toEqual([...new Set(Object.values(labels))]);
  });

  test("`clanmelee play` says where a person can play it", async () => {
    const [views] = Object.values<GameViews>(await import(`@clanmelee/${game.id}/view`));
    const remedy = game.loadTerminal
      ? "no terminal to play in"
      : views.Play
        ? `Open /play/${game.id} `
        : "Only bots play";
    expect(await run(["play", game.id])).toMatchObject({ status: 2, stderr: expect.stringContaining(remedy) });
  });

  test("uploads are checked, evaluated, ranked, replayed and graded as on the command line", async () => {
    await using _worker = await platform.startWorker();
    const classroom = await Classroom.open(instructor, fixture.settings, game.id);
    const entries = await classroom.enrol(examples);
    expect(entries.length).toBeGreaterThanOrEqual(3);
    for (const { submission } of entries) expect(submission.report).toMatchObject({ ok: true });

    const { id, rounds, standings } = await classroom.evaluate({ seed: SEED });
    expect({ seed: SEED, rounds, standings }).toEqual(reference.result);
    expect(rounds.flatMap(({ faults }) => faults)).toEqual([]);
    const { student } = entries[0]!;
    expect((await student.get(`${classroom.path}/leaderboard`)).standings).toEqual(standings);
    const { places, details } = reference.records[0]!;
    expect(await student.get(`/evaluations/${id}/rounds/1`)).toMatchObject({ places, details });

    await classroom.evaluate({ final: true });
    const final = await evaluate((await instructor.post(`${classroom.path}/publish`)).finalSeed);
    const csv = await (await instructor.send("GET", `${classroom.path}/grades.csv`)).text();
    const { data: grades } = Papa.parse(csv, { header: true, dynamicTyping: true, skipEmptyLines: true });
    expect(grades).toHaveLength(entries.length);
    for (const { student, submission } of entries) {
      const { email } = await student.get("/me");
      const { bonus } = final.result.standings.find(({ name }) => name === submission.botName)!;
      expect(grades, final.result.seed).toContainEqual(expect.objectContaining({ email, correctness: 20, bonus }));
    }
  });
});
