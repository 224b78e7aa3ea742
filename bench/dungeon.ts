// Classes of 12 and of 120 adventurers, on the default settings: `node bench/dungeon.ts`.
import { dungeon } from "@clanmelee/dungeon";
import { timeExamples } from "./examples.ts";

for (const size of [12, 120]) {
  const { seconds, peakMb, rounds } = await timeExamples(dungeon, size);
  const figures = `${seconds.toFixed(1)} s for ${rounds.length} campaigns, in ${peakMb} MB a process`;
  console.log(`${`Let's Amazing, ${size} adventurers`.padEnd(44)}${figures}`);
}
