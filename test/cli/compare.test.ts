import { expect, it } from "vitest";
import { writeClan } from "../support/clans.ts";
import { run } from "../support/processes.ts";

const [meek, fighter, opponent] = [
  writeClan({ decide: "return 0;" }),
  writeClan(),
  writeClan({ name: "Opponent", decide: "return me.clanId === other.clanId ? 0 : 7;" }),
];
const compare = (before: string, after: string, ...flags: string[]) =>
  run([
    "compare",
    before,
    after,
    "--against",
    opponent,
    before,
    "--hit-points",
    "100,1000",
    "--repeat",
    "15",
    "--seed",
    "s",
    ...flags,
  ]);

it("finds a real improvement, with intervals for each budget", async () => {
  const { stdout } = await compare(meek, fighter);
  expect(stdout).toMatch(/^1K +15 +0% \(0 to 20\) +100% \(80 to 100\) +100% \(71 to 100\) +2\.0 → 1\.0 +better$/m);
  expect(stdout).toMatch(/The new version is better/);
});

it("finds none between a clan and itself", async () => {
  const { overall, tiers } = JSON.parse((await compare(fighter, writeClan(), "--json")).stdout);
  expect(overall).toMatchObject({ rounds: 30, change: { value: 0 }, verdict: "unclear" });
  expect(tiers.map(({ tier }: any) => tier)).toEqual(["100", "1000"]);
});

it("says so when a version forfeits", async () => {
  const { stdout, stderr } = await compare(fighter, writeClan({ decide: "return NaN;" }));
  expect(stdout).toMatch(/The new version is worse/);
  expect(stderr).toMatch(/forfeited 30 of 30 rounds. Run `clanmelee check`/);
});
