import { botSettings } from "@clanmelee/engine/bots";
import * as z from "zod";

const seconds = z.int().min(1).max(600);

export const settings = z.strictObject({
  // A plain trie of the whole word list takes about 50 MB and 150 ms.
  ...botSettings({ repeat: 10, playCpuMs: 1000, memoryMb: 192 }, { playCpuMs: "CPU for a table" }),
  /** These are the stages of a live round. */
  stageSeconds: z
    .strictObject({
      join: seconds.default(5).meta({ title: "The join stage" }),
      play: seconds.default(30).meta({ title: "The play stage" }),
      report: seconds.default(5).meta({ title: "The report stage" }),
      ranking: seconds.default(5).meta({ title: "The ranking stage" }),
    })
    .prefault({}),
});

export type WordSettings = z.output<typeof settings>;
