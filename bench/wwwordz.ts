// Needs a build. `node bench/wwwordz.ts <seed>` repeats a run's tables.
import { join } from "node:path";
import { drawSeed } from "@clanmelee/engine";
import { pose } from "../games/wwwordz/src/pose.ts";
import { percentile } from "./load/figures.ts";
import { succeed, timed } from "./timings.ts";

const TABLES = 2000;
const seed = process.argv[2] ?? drawSeed(4);
const report = (what: string, figure: string): void => console.log(`${what.padEnd(44)}${figure}`);

function timeTable(index: number): { ms: number; words: number } {
  const started = performance.now();
  const { solution } = pose(`${seed} ${index}`);
  return { ms: performance.now() - started, words: solution.length };
}

report("WWWordz: first table, with the word list", `${timeTable(-1).ms.toFixed(1)} ms`);
const tables = Array.from({ length: TABLES }, (_, index) => timeTable(index));
const times = tables.map(({ ms }) => ms);
const at = (share: number): string => `${percentile(times, share).toFixed(2)} ms`;
report("  a table generated and solved, median", at(0.5));
report("  99th percentile, and slowest", `${at(0.99)}, ${at(1)}`);
report("  words in a table, mean", (tables.reduce((sum, { words }) => sum + words, 0) / TABLES).toFixed(0));

for (const solvers of [12, 120]) {
  const folders = Array<string>(solvers).fill(join(import.meta.dirname, "../games/wwwordz/bots/scholar"));
  const [seconds, { stderr }] = await timed(() => succeed(["evaluate", "--game", "wwwordz", "--seed", seed, ...folders]));
  report(`  evaluate, ${solvers} complete solvers`, `${seconds.toFixed(1)} s, in ${/\d+ MB/.exec(stderr)![0]} a process`);
}
