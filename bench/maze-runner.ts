// Classes of 12 and of 120 runners, on the default settings: `node bench/maze-runner.ts`.
import { mazeRunner } from "@clanmelee/maze-runner";
import { timeExamples } from "./examples.ts";

for (const size of [12, 120]) {
  const { seconds, peakMb, rounds } = await timeExamples(mazeRunner, size);
  const figures = `${seconds.toFixed(1)} s for ${rounds.length} mazes, in ${peakMb} MB a process`;
  console.log(`${`Maze Runner, ${size} runners`.padEnd(44)}${figures}`);
}
