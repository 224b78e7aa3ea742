// The round robin of a class of 120 trainers: `node bench/pokemon.ts [trainers]`.
import { cp, mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { EvaluationResult } from "@clanmelee/engine";
import { pokemon } from "@clanmelee/pokemon";
import { exampleFoldersOf } from "@clanmelee/runner";
import { succeed, timed } from "./timings.ts";

const size = Number(process.argv[2] ?? 120);
const examples = await exampleFoldersOf(pokemon);
await using folder = await mkdtempDisposable(join(tmpdir(), "clanmelee-bench-"));
const trainers = Array.from({ length: size }, (_, index) => join(folder.path, `trainer-${index}`));
await Promise.all(
  trainers.map((trainer, index) => cp(examples[index % examples.length]!, trainer, { recursive: true })),
);

for (const [what, flags] of [
  ["One round robin", ["--repeat", "1"]],
  ["The default evaluation", []],
] as const) {
  const args = ["evaluate", "--game", pokemon.id, ...trainers, ...flags, "--seed", "bench", "--json"];
  const [seconds, { stdout }] = await timed(() => succeed(args));
  const { rounds } = JSON.parse(stdout) as EvaluationResult;
  const [fault] = rounds.flatMap(({ faults }) => faults);
  if (fault) throw new Error(`A trainer forfeited: ${JSON.stringify(fault)}`);
  const battles = rounds.reduce((sum, round) => sum + Number(round["battles"]), 0);
  console.log(`${`${what}, ${size} trainers`.padEnd(44)}${seconds.toFixed(1)} s for ${battles} battles`);
}
