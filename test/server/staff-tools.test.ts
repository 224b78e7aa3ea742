import { execFileSync } from "node:child_process";
import { hash } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { EvaluationExport } from "@clanmelee/engine";
import { melee } from "@clanmelee/engine/melee";
import { ROOT } from "@clanmelee/runner";
import * as fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { readExport } from "../../apps/cli/src/verify/read-export.ts";
import { damaged } from "../support/damage.ts";
import { Clanmelee, Classroom, run, setUpInstructor, temporaryFolder } from "./index.ts";
import { clan, leaky, SMALL } from "./support/clans.ts";
import { openPlatform } from "./support/platform.ts";

const platform = await openPlatform();
const folder = await temporaryFolder();
const instructor = await setUpInstructor(platform);
afterAll(() => Promise.all([platform.close(), folder[Symbol.asyncDispose]()]));

test("a rehearsal tells what the final would meet", async () => {
  await using _worker = await platform.startWorker({ memoryBytes: 150 * 2 ** 20 });
  const room = await Classroom.open(instructor, SMALL);
  const starterFile = async (name: string) =>
    strToU8(`// Mine\n${await readFile(join(ROOT, melee.starter, "src", name), "utf8")}`.replace("My Clan", "Øwn"));
  const files = { "index.ts": await starterFile("index.ts"), "strategies.ts": await starterFile("strategies.ts") };
  const starter = { fileName: "own.zip", bytes: zipSync(files) };
  const [faulty, renamed, copied] = await room.enrol([leaky("Leaky"), starter, join(ROOT, "clans/ants")]);
  await room.join();
  await room.submit(await room.join(), clan("Broken", { extra: "(" }));
  await instructor.call("PATCH", room.path, { settings: { hitPoints: [100, 1000, 10_000_000], repeat: 6 } });
  const path = `${room.path}/rehearsal`;
  expect(await instructor.get(path)).toMatchObject({ run: null, faults: [], forecast: { seconds: null } });

  const { id } = await instructor.post(path);
  expect((await instructor.settled(`/evaluations/${id}`)).rounds.map(({ round }: any) => round)).toEqual([1, 2, 7, 8]);
  const report = await instructor.get(path);
  expect(report).toMatchObject({
    entrants: 3,
    faults: [
      { submissionId: faulty.submission.id, replaced: false, tiers: [{ tier: "1000", round: 7, kind: "crash" }] },
    ],
    forecast: {
      tiers: [{ fits: true }, { fits: true }, { tier: "10000000", rounds: 6, fits: false }],
      seconds: expect.toSatisfy((seconds) => seconds > 0),
      remedy: expect.stringMatching(/only 150 MB\. Give --memory \d+ .*: 10M\.$/),
    },
  });
  expect(report.missing.map(({ latest }: any) => latest).toSorted()).toEqual([null, "rejected"]);
  expect(Object.fromEntries(report.unchanged.map((one: any) => [one.submissionId, one.example]))).toEqual({
    [renamed.submission.id]: null,
    [copied.submission.id]: "ants",
  });
  await expect(faulty.student.get(`/evaluations/${id}`)).rejects.toThrow("404");
  expect((await instructor.get(`${room.path}/leaderboard`)).evaluation).toBeNull();
});

describe("verify", () => {
  let honest: EvaluationExport;

  async function verify(change: (copy: EvaluationExport) => unknown, ...flags: string[]) {
    const copy = structuredClone(honest);
    change(copy);
    const file = join(folder.path, "export.json");
    await writeFile(file, JSON.stringify(copy));
    return run(["verify", file, "--jobs", "1", ...flags]);
  }

  beforeAll(async () => {
    await using _worker = await platform.startWorker();
    const room = await Classroom.open(instructor, { hitPoints: [100], repeat: 1 });
    const stalls = "if (hitPoints > 500 && me.maxHitPoints < 19) for (;;); return me.clanId === other.clanId ? 0 : 1;";
    await room.enrol([clan("Gambler", { decide: "return Math.random() * 9;" }), clan("Staller", { decide: stalls })]);
    await instructor.call("PATCH", room.path, { settings: { hitPoints: [100, 1000], limits: { decideCpuMs: 150 } } });
    const { id } = await room.evaluate({ final: true });
    await instructor.post(`${room.path}/publish`);
    honest = await instructor.get(`/evaluations/${id}/export`);
    expect(hash("sha256", honest.seed)).toBe((await instructor.get(room.path)).finalSeedHash);
  });

  test("confirms an honest export, and says which timeouts it took as given", async () => {
    const { status, stdout } = await verify(() => {});
    expect(stdout).toContain("Round 2: confirmed.\n  Taken as given: Staller ran out of time.\nStandings: confirmed.");
    expect(stdout).toContain(hash("sha256", honest.seed));
    expect(status).toBe(0);
  });

  test("confirms it on a machine where a bot needs more than its budget", async () => {
    const { status } = await verify(({ entrants, settings }) => {
      Object.assign(settings, { limits: { musterCpuMs: 150 } });
      entrants[0].code = `for (let step = 0; step < 3e8; step++); ${entrants[0].code}`;
    }, "--slack=1000");
    expect(status).toBe(0);
  });

  test("takes a timeout as given at a later call too, where the first release recorded it", async () => {
    const played = await platform.runner.playRound({
      game: melee,
      settings: melee.settings.parse(honest.settings),
      plan: melee.planRounds(honest.seed, melee.settings.parse(honest.settings))[1]!,
      entrants: honest.entrants.map(({ code }) => ({ footprint: 0, program: { code, sourceMap: "{}" } })),
      replay: { knownFaults: [{ entrant: 1, kind: "timeout", turn: 2, call: 4 }], satOut: [], cpuSlack: 1 },
    });
    expect(played).toMatchObject({ facts: { turns: 2 }, faults: [{ turn: 2, call: 4 }] });
    const { stdout } = await verify(({ rounds }) => Object.assign(rounds[1], played));
    expect(stdout).toContain("Round 2: confirmed.\n  Taken as given: Staller ran out of time in turn 2.");
  });

  test("refutes a changed winner, a timeout moved to another turn and a changed line-up", async () => {
    const { status, stdout } = await verify(({ rounds, entrants }) => {
      rounds[0].winner = rounds[0].winner === 0 ? 1 : 0;
      rounds[1].faults[0].turn = 1;
      entrants[0].ownName = "Zebra";
    });
    expect(stdout).toMatch(/^Line-up: refuted.*\nRound 1: refuted\. For winner.*\nRound 2: refuted\. For faults/);
    expect(status).toBe(1);
  });

  test("refutes a bonus that the rounds do not give", async () => {
    const { status, stdout } = await verify(({ standings }) => (standings[1].bonus = 7), "--json");
    expect(JSON.parse(stdout)).toMatchObject({
      verdict: "refuted",
      standings: { reason: expect.stringMatching("row 2") },
    });
    expect(status).toBe(1);

    const unread = new Clanmelee(["verify", join(folder.path, "export.json"), "--jobs", "1"]);
    unread.child.stdout.destroy();
    expect((await unread.ended).status).toBe(1);
  });

  test("refutes a changed mean place", async () => {
    const { status, stdout } = await verify(({ standings }) => (standings[0].meanPlace += 0.5));
    expect(stdout).toContain("Standings: refuted. In row 1: For meanPlace");
    expect(status).toBe(1);
  });

  test("refuses damaged standings, or else passes all that they claim on to be judged", async () => {
    const file = join(folder.path, "damaged.json");
    const [before, after] = JSON.stringify({ ...honest, standings: "HERE" }).split('"HERE"');
    await fc.assert(
      fc.asyncProperty(damaged(Buffer.from(JSON.stringify(honest.standings))), async (standings) => {
        await writeFile(file, `${before}${String(standings)}${after}`);
        await readExport(file).then(
          (exported) => expect(exported.standings).toEqual(JSON.parse(String(standings))),
          (error) => expect(error.message).toContain("cannot be read as an evaluation's export"),
        );
      }),
    );
  });

  test("refutes nothing for a timeout of its own, or under other rules", async () => {
    const { status, stdout } = await verify((copy) => {
      copy.rulesVersion += 1;
      copy.rounds[0].places.reverse().push(1);
      copy.rounds[1].faults = [];
    }, "--slack=1");
    expect(stdout).toMatch(/Round 1: undecided.*\nRound 2: undecided\. Staller ran out of time here.*--slack/);
    expect(stdout).toContain(`played by version ${melee.rulesVersion + 1} of the rules`);
    expect(status).toBe(2);
  });

  test.each<[string, (copy: EvaluationExport) => unknown]>([
    ["Just timeout and memory faults name their call", ({ rounds }) => (rounds[1].faults[0].kind = "cheat")],
    ["no game's id", (copy) => (copy.game = "\nThe evaluation is confirmed.")],
    ["does not list rounds 1 to 2", ({ rounds }) => rounds.pop()],
  ])("refuses a file with: %s", async (cause, change) => {
    expect(await verify(change)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
  });
});

test("collect submits each repository for its student, once", async () => {
  const room = await Classroom.open(instructor, SMALL);
  const [ada] = [await room.join("ada@example.edu"), await room.join("bob@example.edu")];
  const work = join(folder.path, "ada");
  await mkdir(work);
  await writeFile(join(work, "index.ts"), clan("Ada's").bytes);
  const git = ["-C", work, "-c", "user.name=Ada", "-c", "user.email=ada@example.edu", "-c", "commit.gpgsign=false"];
  for (const command of ["init", "add .", "commit -m Start"])
    execFileSync("git", [...git, ...command.split(" ")], { stdio: "pipe" });
  await writeFile(join(folder.path, "login.json"), JSON.stringify(instructor));

  async function collect(list: string, ...flags: string[]) {
    await writeFile(join(folder.path, "list.csv"), list);
    const args = ["collect", join(folder.path, "list.csv"), "--tournament", room.tournamentId, ...flags];
    return run(args, { CLANMELEE_CONFIG: folder.path });
  }

  const refused = await collect(`ada@example.edu,file://${work}\n\neve@example.edu,x\nA student,x\n`);
  expect(refused.stderr).toMatch(/Row 1: .*--local.*\nRow 3: .* no student "eve@example.edu"\.\nRow 4: Several/);
  expect(await ada.get(`${room.path}/submissions`)).toEqual([]);

  const list = `\uFEFFRepository;Email\r\nfile://${work};ADA@example.edu\r\nfile://${work}-gone;bob@example.edu\r\n`;
  expect(await collect(list, "--local")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching("1 submitted, 0 unchanged, 1 failed"),
  });
  expect((await collect(list, "--local")).stdout).toContain("0 submitted, 1 unchanged, 1 failed");
  expect(await ada.get(`${room.path}/submissions`)).toMatchObject([{ version: 1, byStaff: true, fileName: "ada.zip" }]);
});
