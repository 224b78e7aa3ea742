// Takes about three minutes, and needs an idle machine. `npm run bench -- <seed>` repeats a run's classes.
import { availableParallelism, cpus } from "node:os";
import { join } from "node:path";
import { drawSeed } from "@clanmelee/engine";
import { temporaryFolder } from "../test/server/index.ts";
import { generateClass } from "./generate-class.ts";
import { timeBaseline, timeCheck, timeCommand, timeServer, type Timing } from "./timings.ts";

const seed = process.argv[2] ?? drawSeed(4);
await using folder = await temporaryFolder();
const usual = await generateClass(join(folder.path, "usual"), seed, 24);
const withSwarm = await generateClass(join(folder.path, "swarm"), seed, 24, true);
const large = await generateClass(join(folder.path, "large"), seed, 120);

const perDecision = ({ seconds, decisions }: Timing): number => seconds / decisions;
const report = (what: string, figure: string): void => console.log(`${what.padEnd(44)}${figure}`);
const took = ({ seconds, decisions }: Timing): string =>
  `${seconds.toFixed(1)} s for ${Math.round(decisions / 1e6)}M decisions`;

console.log(
  `Seed ${seed}, ${availableParallelism()} cores, ${process.arch} ${cpus()[0]?.model}, Node ${process.versions.node}`,
);

const baseline = await timeBaseline(usual);
report("Plain model, 24 clans", took(baseline));

const command = await timeCommand(usual, seed);
report("evaluate, 24 clans", took(command));
report("  times faster than the plain model", (baseline.seconds / command.seconds).toFixed(2));
report("  largest round process", `${command.peakMb} MB`);

const server = await timeServer(usual, seed);
report("Through the server, 24 clans", took(server));
report("  times as long as evaluate", (server.seconds / command.seconds).toFixed(2));

const swarm = await timeCommand(withSwarm, seed);
report("evaluate, with a clan of ten million", took(swarm));
report("  largest round process", `${swarm.peakMb} MB`);

const crowd = await timeCommand(large, seed);
report("evaluate, 120 clans", took(crowd));
report("  cost of a decision, against 24 clans", (perDecision(crowd) / perDecision(command)).toFixed(2));
report("  largest round process", `${crowd.peakMb} MB`);

report("check, an ordinary clan", `${(await timeCheck(usual[0]!)).toFixed(1)} s`);
report("check, a clan of ten million", `${(await timeCheck(withSwarm.at(-1)!)).toFixed(1)} s`);
