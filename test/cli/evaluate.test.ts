import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { melee } from "@clanmelee/engine/melee";
import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { generateClass } from "../../bench/generate-class.ts";
import { clanSource, scratchFolder, writeClan, writePackage } from "../support/clans.ts";
import { run } from "../support/processes.ts";

const SMALL = ["--hit-points", "100,1000", "--repeat", "3", "--seed", "s"];
const evaluate = async (...args: string[]) => JSON.parse((await run(["evaluate", ...args, "--json"])).stdout);
const gambler = (name: string, most: number) => ({
  name,
  decide: `return me.clanId === other.clanId ? 0 : Math.random() * ${most};`,
});

describe("the result", () => {
  it("is pinned for a seed: whoever moves it must raise the rules version", async () => {
    const clans = [
      gambler("A", 20),
      gambler("B", 30),
      { name: "C" },
      { name: "D", decide: "return other.hitPoints % 13;" },
    ];
    const { rounds } = await evaluate(
      ...clans.map(writeClan),
      "--seed",
      "golden",
      "--hit-points",
      "100,10000,1000000",
      "--repeat",
      "2",
    );
    const lines = rounds.map(
      (round: any) => `${round.hitPoints}: ${round.winner}, ${round.turns} turns, ${round.decisions} decisions`,
    );
    expect({ rulesVersion: melee.rulesVersion, lines }).toMatchInlineSnapshot(`
      {
        "lines": [
          "96: C, 9 turns, 44 decisions",
          "95: D, 5 turns, 32 decisions",
          "10499: C, 13 turns, 5608 decisions",
          "10015: C, 14 turns, 5288 decisions",
          "1010144: C, 16 turns, 551290 decisions",
          "1043765: C, 17 turns, 572346 decisions",
        ],
        "rulesVersion": 3,
      }
    `);
  });

  it("does not depend on the order of arguments, the number of jobs or how clans are packed", async () => {
    const folders = [gambler("Twin", 20), gambler("Twin", 30), gambler("Solo", 25)].map(writeClan);
    const sources = folders.map((folder) => readFileSync(join(folder, "index.js")));
    const [zip, file] = [join(scratchFolder(), "first.zip"), join(scratchFolder(), "second.js")];
    writeFileSync(zip, zipSync({ "clan/src/index.js": sources[0]! }));
    writeFileSync(file, sources[1]!);
    const bare = join(scratchFolder(), "third.git");
    const git = (...args: string[]) =>
      execFileSync("git", ["-c", "user.name=T", "-c", "user.email=t@example.edu", ...args], {
        cwd: folders[2],
        stdio: "ignore",
      });
    for (const args of [["init"], ["add", "."], ["commit", "-m", "Clan"], ["clone", "--bare", ".", bare]]) git(...args);

    const expected = await evaluate(...folders, ...SMALL);
    expect(await evaluate(bare, file, zip, ...SMALL, "--jobs", "1")).toEqual(expected);
    expect(expected.standings.map(({ name }: any) => name).sort()).toEqual(["Solo", "Twin", "Twin (2)"]);
    expect(await evaluate(...folders, ...SMALL, "--seed", "another")).not.toMatchObject({ rounds: expected.rounds });
  });

  it("names a clan that cannot be loaded after its folder, and one that only faults by its own name", async () => {
    const broken = writePackage({ "index.ts": "class {" }, "smith");
    const { status, stdout } = await run([
      "evaluate",
      broken,
      writeClan({ name: "Empty", muster: "return [];" }),
      writeClan(),
      ...SMALL,
      "--json",
    ]);
    expect(status).toBe(0);
    expect(JSON.parse(stdout).rounds[0]).toMatchObject({
      round: 1,
      winner: "Subject",
      turns: 0,
      faults: [
        { name: "Empty", kind: "invalid", turn: 0 },
        { name: "smith", kind: "compile", turn: 0, file: "index.ts", line: 1 },
      ],
    });
  });

  it("accounts for every hit point with --explain", async () => {
    const { rounds } = await evaluate(...(await generateClass(scratchFolder(), "explain", 4)), ...SMALL, "--explain");
    const accounts = rounds.flatMap((round: any) => round.accounts);
    expect(accounts).toHaveLength(24);
    for (const {
      spent,
      gainedByHealing,
      lostToEnemies,
      lostToFriends,
      lostToPenalties,
      lostToAgeing,
      hitPoints,
      outInTurn,
    } of accounts) {
      expect(spent + gainedByHealing - lostToEnemies - lostToFriends - lostToPenalties - lostToAgeing).toBe(hitPoints);
      expect(hitPoints > 0).toBe(outInTurn === null);
    }
  });
});

describe("the text", () => {
  const duel = [
    writeClan({ name: "Big", muster: "return [make(90)];" }),
    writeClan({ name: "Small", muster: "return [make(15)];", decide: "return 11;" }),
  ];

  it("is a table with wins by budget and the bonus, while progress goes to standard error", async () => {
    const { stdout, stderr } = await run(["evaluate", ...duel, ...SMALL]);
    expect(stdout).toMatchInlineSnapshot(`
      "Rank  Name   Wins  Bonus  100  1K  Mean place
         1  Big       6     +3    3   3         1.0
         2  Small     0      ·    ·   ·         2.0

      Seed: s
      "
    `);
    expect(stderr).toMatch(/Played 6 rounds/);
  });

  it("traces and explains a round", async () => {
    const { stdout } = await run([
      "evaluate",
      ...duel,
      "--hit-points",
      "100",
      "--repeat",
      "1",
      "--seed",
      "s",
      "--trace",
      "1",
      "--explain",
    ]);
    expect(stdout).toMatchInlineSnapshot(`
      "Round 1 (100): Big won
      Turn 1: Big #1 warrior 90/90 hits 10 → 79/89  |  Small #1 warrior 15/15 hits 11 → 4/14
      Turn 2: Big #1 warrior 79/89 hits 10 → 68/88  |  Small #1 warrior 4/14 hits 11 → out

      Round 1 (100): Big won
      Place  Name   Out in turn  Members  Unspent  Started with  − enemies  − friends  − penalties  − ageing  + healing  Left
          1  Big              ·        1        5            90         22          0            0         0          0    68
          2  Small            2        1       80            15         13          0            2         0          0     0

      Rank  Name   Wins  Bonus  100  Mean place
         1  Big       1     +3    1         1.0
         2  Small     0      ·    ·         2.0

      Seed: s
      "
    `);
  });

  it("lets no clan write control codes to the terminal", async () => {
    const rude = writeClan({
      name: "\u001b[2JRude\r\u009b",
      decide: String.raw`throw new Error("\x1b]0;title\x07\x1b[31mred\b");`,
    });
    const { stdout } = await run(["evaluate", rude, writeClan(), ...SMALL, "--explain"]);
    expect(stdout).toMatch(
      /Rude crashed in 6 of 6 rounds, first in round 1, turn 1 at index.js:5\n +Your code threw Error: red\./,
    );
    expect(stdout).not.toMatch(/[\p{Cc}--\n]/v);
  });
});

it.each([
  [[], /takes 2 to 1000 clans, not 1/],
  [["no-such-folder"], /no-such-folder/],
  [["OTHER", "--hit-points", "1,000"], /without separators/],
  [["OTHER", "--hit-points", "999999999"], /--hit-points: 999999999 is too large/],
  [["OTHER", "--repeat", "0"], /whole number from 1/],
  [["OTHER", "--game", "chess"], /no game "chess". Choose from: melee/],
  [["OTHER", "--trace", "31"], /no round 31/],
  [["OTHER", "--settings", "no-such.json"], /Cannot read the settings/],
  [["OTHER", "--fast"], /unknown option/],
])("refuses %j with status 2", async (args, message) => {
  const clan = writePackage({ "index.js": clanSource() });
  const ending = await run(["evaluate", clan, ...args.map((arg) => (arg === "OTHER" ? clan : arg)), "--json"]);
  expect(ending).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});
