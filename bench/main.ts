// See docs/performance.md.
import { availableParallelism, cpus } from "node:os";
import { drawSeed } from "@clanmelee/engine";
import { Argument, program } from "commander";
import { backup } from "./topics/backup.ts";
import { commands } from "./topics/commands.ts";
import { course } from "./topics/course.ts";
import { games } from "./topics/games.ts";
import { melee } from "./topics/melee.ts";
import { pages } from "./topics/pages.ts";
import { routes } from "./topics/routes.ts";

const TOPICS: Record<string, (seed: string) => Promise<void>> = { melee, games, commands, course, routes, pages, backup };

const { seed } = program
  .name("npm run bench --")
  .addArgument(new Argument("[topics...]", "(default: all)").choices(Object.keys(TOPICS)))
  .option("--seed <text>", "decides the clans and the rounds (default: a new one)")
  .parse()
  .opts<{ seed?: string }>();
const chosen = seed ?? drawSeed(4);

console.log(
  `Seed ${chosen}, ${availableParallelism()} cores, ${process.arch} ${cpus()[0]?.model}, Node ${process.versions.node}`,
);
for (const name of program.args.length > 0 ? program.args : Object.keys(TOPICS)) await TOPICS[name]!(chosen);
