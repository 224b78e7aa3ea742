// Injects faults into real processes, and checks that nothing is lost. See docs/contributing.md.
import { deriveRandom, drawSeed } from "@clanmelee/engine";
import { Argument, program } from "commander";
import pMap from "p-map";
import { parseCount } from "../../apps/cli/src/options.ts";
import { temporaryFolder } from "../../test/server/index.ts";
import makeBlankDatabases from "../../test/support/blank-databases.ts";
import { Deployment } from "../../test/support/deployment.ts";
import { dependencyScenarios } from "./dependencies.ts";
import { Harness } from "./harness.ts";
import { processScenarios } from "./processes.ts";
import type { Measurements, Scenario } from "./scenario.ts";
import { mountSmallDisk } from "./small-disk.ts";

const SCENARIOS = { ...processScenarios, ...dependencyScenarios };

program
  .addArgument(new Argument("[names...]", "the faults (default: all)").choices(Object.keys(SCENARIOS)))
  .option("--quick", "those that CI runs")
  .option("--times <n>", "how often to inject each", parseCount, 1)
  .option("--at-once <n>", "how many faults run side by side", parseCount, 2)
  .option("--seed <text>", "decides the random moments", drawSeed(4))
  .parse();
const { quick, times, atOnce, seed } = program.opts<{ quick?: true; times: number; atOnce: number; seed: string }>();

function summarise(runs: Measurements[]): string {
  const describe = (what: string): string => {
    const values = runs.map((measurements) => measurements[what]);
    if (typeof values[0] === "boolean") return `${values.filter(Boolean).length} ${what}`;
    return `${what} ${(Math.max(...values.map(Number)) / 1000).toFixed(1)} s`;
  };
  return [`${runs.length} passed`, ...Object.keys(runs[0]!).map(describe)].join(", ");
}

async function runScenario(name: string, { setUp, hasSmallDisk, run }: Scenario): Promise<void> {
  await using folder = await temporaryFolder();
  using _disk = hasSmallDisk ? mountSmallDisk(folder.path) : undefined;
  await using deployment = new Deployment(setUp, folder.path, { LOG_LEVEL: "debug" });
  const runs: Measurements[] = [];
  try {
    await deployment.start(["--jobs", "2"]);
    const harness = new Harness(deployment, deriveRandom(seed, name));
    await harness.prepare();
    while (runs.length < times) runs.push(await run(harness));
    console.log(`${name.padEnd(20)}${summarise(runs)}`);
  } catch (error) {
    process.exitCode = 1;
    console.log(`${name.padEnd(20)}FAILED in run ${runs.length + 1}`);
    const trouble = deployment.programs.flatMap(({ log }) =>
      log
        .split("\n")
        .filter((line) => !/"level":"(debug|info)"/.test(line))
        .slice(-15),
    );
    console.error(error, `\n${trouble.map((line) => line.slice(0, 500)).join("\n")}`);
  }
}

const chosen = Object.entries(SCENARIOS).filter(([name, { isQuick }]) =>
  program.args.length > 0 ? program.args.includes(name) : !quick || isQuick,
);
await makeBlankDatabases();
console.log(`Seed ${seed}. Times are the worst of all runs.`);
await pMap(chosen, ([name, scenario]) => runScenario(name, scenario), { concurrency: atOnce });
