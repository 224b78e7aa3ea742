// Needs a build. `node bench/wwwordz.ts <seed>` repeats a run's tables.
import { join } from "node:path";
import { drawSeed } from "@clanmelee/engine";
import { pose } from "../games/wwwordz/src/pose.ts";
import { run } from "../test/server/index.ts";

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
const times = tables.map(({ ms }) => ms).sort((a, b) => a - b);
const at = (share: number): string => `${times[Math.ceil(share * TABLES) - 1]!.toFixed(2)} ms`;
report("  a table generated and solved, median", at(0.5));
report("  99th percentile, and slowest", `${at(0.99)}, ${at(1)}`);
report("  words in a table, mean", (tables.reduce((sum, { words }) => sum + words, 0) / TABLES).toFixed(0));

for (const solvers of [12, 120]) {
  const folders = Array<string>(solvers).fill(join(import.meta.dirname, "../games/wwwordz/bots/scholar"));
  const started = performance.now();
  const { status, stderr } = await run(["evaluate", "--game", "wwwordz", "--seed", seed, ...folders]);
  if (status !== 0) throw new Error(`The evaluation failed: ${stderr}`);
  const seconds = ((performance.now() - started) / 1000).toFixed(1);
  report(`  evaluate, ${solvers} complete solvers`, `${seconds} s, in ${/\d+ MB/.exec(stderr)![0]} a process`);
}
