// The platform under load, as real processes on loopback. See docs/scaling.md.
import { drawSeed } from "@clanmelee/engine";
import { Argument, Option, program } from "commander";
import { parseCount } from "../apps/cli/src/options.ts";
import { temporaryFolder } from "../test/server/index.ts";
import { Deployment, SET_UPS, type SetUp } from "../test/support/deployment.ts";
import { deadline, flood } from "./load/deadline.ts";
import { largeClass, term, twoWorkers } from "./load/evaluations.ts";
import { inSeconds, timed } from "./load/figures.ts";
import { live } from "./load/live.ts";
import { leaderboard, viewers } from "./load/readers.ts";
import { Site } from "./load/site.ts";

const SCENARIOS: Record<string, (site: Site) => Promise<void>> = {
  deadline,
  flood,
  leaderboard,
  viewers,
  live,
  "large-class": (site) => largeClass(site, flags.repeat),
  term,
  workers: twoWorkers,
};

const flags = program
  .addArgument(new Argument("[names...]", "the scenarios (default: all)").choices(Object.keys(SCENARIOS)))
  .addOption(new Option("--set-up <name>", "only this one").choices(SET_UPS))
  .option("--percent <n>", "the scale: this share of the students, readers and evaluations", parseCount, 100)
  .option("--repeat <n>", "the large class's rounds at each budget (default: the game's)", parseCount)
  .option("--seed <text>", "decides the clans", drawSeed(4))
  .parse()
  .opts<{ setUp?: SetUp; percent: number; repeat?: number; seed: string }>();

async function measure(name: string, setUp: SetUp): Promise<void> {
  await using folder = await temporaryFolder();
  await using deployment = new Deployment(setUp, folder.path);
  await deployment.start(name === "workers" ? ["--jobs", "1"] : []);
  await SCENARIOS[name]!(await Site.open(deployment, flags.seed, flags.percent / 100));
  for (const { log } of deployment.programs) process.stderr.write(log);
}

console.log(`Seed ${flags.seed}, at ${flags.percent}%`);
for (const name of program.args.length > 0 ? program.args : Object.keys(SCENARIOS)) {
  for (const setUp of flags.setUp ? [flags.setUp] : SET_UPS) {
    // No second worker can reach the embedded database.
    if (name === "workers" && setUp === "embedded") continue;
    console.log(`${name}, ${setUp}`);
    console.log(`  (took ${inSeconds((await timed(() => measure(name, setUp)))[0])})`);
  }
}
