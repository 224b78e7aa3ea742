import { execFileSync, spawn } from "node:child_process";
import { availableParallelism } from "node:os";
import pidusage from "pidusage";
import { expect, it, onTestFinished, vi } from "vitest";
import { writeClan, writePackage } from "../support/clans.ts";
import { Clanmelee, run } from "../support/processes.ts";

function processes() {
  const rows = execFileSync("ps", ["-Aww", "-o", "pid=,ppid=,stat=,time=,rss=,args="], { encoding: "utf8" })
    .trim()
    .split("\n");
  return rows.map((row) => row.trim().split(/\s+/)).filter(([, , state]) => !state!.startsWith("Z"));
}

/** Well above what a round process needs to start. */
const BUSY_CPU_MS = 500;

/** The round process of this parent, once a clan has kept it busy. */
async function busyChildOf({ child }: Clanmelee) {
  const isItsRound = ([, parent, ...rest]: string[]) => Number(parent) === child.pid && rest.includes("--permission");
  const [pid] = await vi.waitUntil(() => processes().find(isItsRound), { timeout: 30_000, interval: 100 });
  await vi.waitUntil(async () => (await pidusage(pid!)).ctime > BUSY_CPU_MS, 30_000);
  return Number(pid);
}

const settingsFile = (limits: object) =>
  `${writePackage({ "settings.json": JSON.stringify({ limits }) })}/settings.json`;
const oneRound = ["--hit-points", "1000", "--repeat", "1", "--jobs", "1", "--seed", "s", "--json"];

it("leaves no process behind when it is killed while a clan loops", async () => {
  const settings = settingsFile({ decideCpuMs: 600_000 });
  await using parent = new Clanmelee([
    "evaluate",
    writeClan({ decide: "for (;;);" }),
    writeClan(),
    "--settings",
    settings,
    ...oneRound,
  ]);
  const pid = await busyChildOf(parent);
  await parent.stop("SIGKILL");
  await expect.poll(() => processes().some(([running]) => Number(running) === pid), { timeout: 10_000 }).toBe(false);
});

it("blames no clan when the round process is killed from outside, even twice", async () => {
  const work = "for (let step = 0; step < 4e7; step++) globalThis.sum = Math.sin(step);";
  const slow = writeClan({ name: "Slow", decide: `if (!globalThis.sum) { ${work} } return 10;` });
  await using parent = new Clanmelee([
    "evaluate",
    slow,
    writeClan(),
    "--settings",
    settingsFile({ decideCpuMs: 60_000 }),
    ...oneRound,
  ]);
  const first = await busyChildOf(parent);
  process.kill(first, "SIGKILL");
  await vi.waitUntil(() => !processes().some(([pid]) => Number(pid) === first), 30_000);
  process.kill(await busyChildOf(parent), "SIGKILL");

  const undisturbed = await run([
    "evaluate",
    writeClan({ name: "Slow", decide: "return 10;" }),
    writeClan(),
    ...oneRound,
  ]);
  expect((await parent.ended).stdout).toBe(undisturbed.stdout);
});

it("lets the largest clan sit out where the system keeps killing the round for its size", async () => {
  const hoarder = writeClan({ name: "Hoarder", decide: "globalThis.kept = new Uint8Array(4e8).fill(1); for (;;);" });
  const settings = settingsFile({ decideCpuMs: 600_000, memoryMb: 1000 });
  await using parent = new Clanmelee(["evaluate", hoarder, writeClan(), "--settings", settings, ...oneRound]);
  const killing = setInterval(() => {
    for (const [pid, parentPid, , , kilobytes] of processes()) {
      if (Number(parentPid) === parent.child.pid && Number(kilobytes) > 350_000) process.kill(Number(pid), "SIGKILL");
    }
  }, 200);
  onTestFinished(() => clearInterval(killing));
  const { rounds } = JSON.parse((await parent.ended).stdout);
  expect(rounds).toMatchObject([{ winner: "Subject", faults: [], satOut: { names: ["Hoarder"] } }]);
});

it("gives the same result beside four busy loops for each core", async () => {
  // It needs about a third of its CPU budget, and on the busy machine far more wall time than that budget.
  const thinker = writeClan({
    name: "Thinker",
    top: "for (let step = 0; step < 4e6; step++) globalThis.sum = Math.sin(step);",
  });
  const args = [
    "evaluate",
    thinker,
    writeClan(),
    writeClan({ name: "Loop", decide: "for (;;);" }),
    "--settings",
    settingsFile({ decideCpuMs: 150 }),
    ...oneRound,
  ];
  const idle = await run(args);

  const loop = "for (const end = Date.now() + 60_000; Date.now() < end; );";
  const loops = Array.from({ length: 4 * availableParallelism() }, () => spawn(process.execPath, ["-e", loop]));
  onTestFinished(() => loops.forEach((busy) => busy.kill("SIGKILL")));
  const busy = await run(args);

  expect(busy.stdout).toBe(idle.stdout);
  expect(JSON.parse(busy.stdout).rounds.map((round: any) => round.faults)).toMatchObject([
    [{ name: "Loop", kind: "timeout" }],
  ]);
});
