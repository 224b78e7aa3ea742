// See docs/performance.md.
import { availableParallelism, cpus } from "node:os";
import { drawSeed } from "@clanmelee/engine";
import { Argument, Option, program } from "commander";
import { parseCount } from "../apps/cli/src/options.ts";
import makeBlankDatabases from "../test/support/blank-databases.ts";
import { SET_UPS } from "../test/support/deployment.ts";
import { backup } from "./topics/backup.ts";
import { commands } from "./topics/commands.ts";
import { course } from "./topics/course.ts";
import { games } from "./topics/games.ts";
import { load, SCENARIOS, type LoadFlags } from "./topics/load.ts";
import { melee } from "./topics/melee.ts";
import { pages } from "./topics/pages.ts";
import { routes } from "./topics/routes.ts";

const TOPICS: Record<string, (seed: string) => Promise<void>> = {
  melee,
  games,
  commands,
  course,
  routes,
  pages,
  backup,
};
const NAMES = [...Object.keys(TOPICS), "load", ...Object.keys(SCENARIOS)];

const { seed = drawSeed(4), ...loadFlags } = program
  .name("npm run bench --")
  .addArgument(new Argument("[names...]", "topics, or scenarios of load (default: all but load)").choices(NAMES))
  .option("--seed <text>", "decides the clans and the rounds (default: a new one)")
  .optionsGroup("Options of load:")
  .addOption(new Option("--set-up <name>", "only this one").choices(SET_UPS))
  .option("--percent <n>", "the scale: this share of the students, readers and evaluations", parseCount, 100)
  .option("--repeat <n>", "the large class's rounds at each budget (default: the game's)", parseCount)
  .parse()
  .opts<LoadFlags & { seed?: string }>();
const names = program.args.length > 0 ? program.args : Object.keys(TOPICS);
const scenarios = names.filter((name) => name in SCENARIOS);

console.log(
  `Seed ${seed}, ${availableParallelism()} cores, ${process.arch} ${cpus()[0]?.model}, Node ${process.versions.node}`,
);
await makeBlankDatabases();
for (const name of names) await TOPICS[name]?.(seed);
if (names.includes("load") || scenarios.length > 0) await load(seed, scenarios, loadFlags);
