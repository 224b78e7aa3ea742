// The round robin of a class of 120 trainers: `node bench/pokemon.ts [trainers]`.
import { pokemon } from "@clanmelee/pokemon";
import { timeExamples } from "./examples.ts";

const size = Number(process.argv[2] ?? 120);

for (const [what, flags] of [
  ["One round robin", ["--repeat", "1"]],
  ["The default evaluation", []],
] as const) {
  const { seconds, rounds } = await timeExamples(pokemon, size, flags);
  const battles = rounds.reduce((sum, round) => sum + Number(round["battles"]), 0);
  console.log(`${`${what}, ${size} trainers`.padEnd(44)}${seconds.toFixed(1)} s for ${battles} battles`);
}
