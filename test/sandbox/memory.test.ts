import { MEGABYTE } from "@clanmelee/engine";
import { melee } from "@clanmelee/engine/melee";
import { Runner } from "@clanmelee/runner";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { writeClan, type ClanParts } from "../support/clans.ts";
import { BYSTANDERS, outcomeOf, playRound, runner } from "../support/rounds.ts";

const small = new Runner({ memoryBytes: 300 * MEGABYTE });
afterAll(() => small.close());

const limits = { memoryMb: 400, musterCpuMs: 30_000, decideCpuMs: 30_000 };
const keeping = (megabytes: number) => `globalThis.kept = new Uint8Array(${megabytes * MEGABYTE}).fill(1);`;
const holding = (megabytes: number): ClanParts => ({
  muster: `if (budget !== 10_000) ${keeping(megabytes)} return [make(Math.min(budget, 500))];`,
});
const LEAKS: ClanParts = { decide: "for (;;) (globalThis.seen ??= []).push(new Float64Array(1e5).fill(1));" };
const NEVER_PLAYS: ClanParts = { muster: "throw new Error();" };
const SWARM: ClanParts = { muster: "return Array.from({ length: budget }, () => make(1));" };

it("leaves out the entrant that holds most, with no fault, and names the memory with which it plays", async () => {
  const clans = [holding(40), holding(280), ...BYSTANDERS];
  const round = await playRound(clans, { limits, using: small });
  expect(round).toMatchObject({ faults: [], satOut: { entrants: [1] } });
  expect(outcomeOf(round)).toEqual(outcomeOf(await playRound(clans.with(1, NEVER_PLAYS), { limits })));

  const larger = new Runner({ memoryBytes: round.satOut!.neededMb * MEGABYTE });
  onTestFinished(() => larger.close());
  expect(await playRound(clans, { limits, using: larger })).toEqual(await playRound(clans, { limits }));
});

it.each([
  [[110, 170], 1],
  [[170, 110], 0],
])("leaves out the larger of two that fit only alone: %j", async (sizes, larger) => {
  const inSteps = (megabytes: number): ClanParts => ({
    muster: `if (budget !== 10_000) globalThis.kept = Array.from({ length: ${megabytes} }, () => new Uint8Array(2 ** 20).fill(1));
      for (let step = 0; step < 3e6; step++) globalThis.sum = Math.sin(step); return [make(500)];`,
  });
  const using = new Runner({ memoryBytes: 270 * MEGABYTE });
  onTestFinished(() => using.close());
  const round = await playRound([...sizes.map(inSteps), ...BYSTANDERS], { limits, using });
  expect(round).toMatchObject({ faults: [], satOut: { entrants: [larger] } });
});

it("lets one play that held most only while a leak was still small", async () => {
  const round = await playRound([holding(150), LEAKS, ...BYSTANDERS], { limits, using: small });
  expect(round).toMatchObject({ faults: [], satOut: { entrants: [1] } });
});

it("gives a fault to one that passes its own limit, also if another had made room for it", async () => {
  const round = await playRound([holding(150), LEAKS, ...BYSTANDERS], {
    limits: { ...limits, memoryMb: 170 },
    using: small,
  });
  expect(round.faults).toMatchObject([{ entrant: 1, kind: "memory" }]);
  expect(round.satOut).toBeUndefined();
});

it("refuses a class that is too large as a whole, with the cause and the remedy", async () => {
  await expect(playRound([SWARM, SWARM], { budget: 3_000_000, using: small })).rejects.toThrow(
    /2 clans is expected to need 1,0\d\d MB .* only 300 MB\. Give --memory 1300 .*: 3M\./,
  );
});

const check = (clan: ClanParts, settings: object, using = runner) =>
  using.checkLocation(melee, melee.settings.parse({ hitPoints: [1000], ...settings }), writeClan(clan));
const warningsOf = ({ report }: Awaited<ReturnType<typeof check>>) =>
  report.problems.filter(({ kind }) => ["slow", "large", "too-large"].includes(kind));

it("accepts a clan whose check cannot fit, at full marks, and says what it needs", async () => {
  const checked = await check(holding(280), { limits }, small);
  expect(checked.entrant).not.toBeNull();
  expect(checked.report.mark.parts[1]!.points).toBe(15);
  expect(warningsOf(checked)).toMatchObject([
    { severity: "warning", message: expect.stringMatching(/more than the 300 MB.*sit.*--memory 700\./) },
  ]);
});

it("warns above half of the memory limit, but not of garbage", async () => {
  expect(warningsOf(await check(holding(45), {}))).toMatchObject([{ kind: "large" }]);
  expect(warningsOf(await check(holding(10), {}))).toEqual([]);
  const garbage = { muster: `for (let i = 0; i < 5; i++) ${keeping(10)} return [make(500)];` };
  expect(warningsOf(await check(garbage, {}))).toEqual([]);
});

it("warns above half of a CPU budget", async () => {
  const slow = { muster: "for (let step = 0; step < 3e6; step++) globalThis.sum = Math.sin(step); return [make(1)];" };
  const verdictAt = async (musterCpuMs: number) => {
    const checked = await check(slow, { hitPoints: [10], limits: { musterCpuMs } });
    return checked.report.problems.find(({ kind }) => kind === "slow" || kind === "timeout");
  };
  // How long the work takes depends on the machine, so the budget is lowered until the check first objects.
  let [budget, verdict] = [1000, await verdictAt(1000)];
  expect(verdict).toBeUndefined();
  while (!verdict) verdict = await verdictAt((budget *= 0.7));
  expect(verdict).toMatchObject({ kind: "slow", message: expect.stringMatching(/used [5-9]\d% of a CPU budget/) });
});
