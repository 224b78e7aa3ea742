import { timelineOf } from "@clanmelee/grid";
import type { ConformanceFixture } from "../../test/games/fixture.ts";
import { makeDungeons, tickLimitFor } from "./src/levels/index.ts";
import type { DungeonDetails } from "./src/round.ts";
import { levelsPassed, rules, startRun } from "./src/rules/run.ts";

const within = (holder: string, fields: string): string[] => fields.split(" ").map((field) => `${holder}.${field}`);

export default {
  settings: { repeat: 2, limits: { playCpuMs: 600 } },
  bot: ({ name, top, act }) => `import { Adventurer } from "@clanmelee/sdk/dungeon";
${top}
export default class extends Adventurer {
  name = "${name}";
  act(...seen) {
    ${act}
    return "wait";
  }
}`,
  misdeeds: { invalid: 'return "sideways";' },
  bystanders: ["drifter", "magpie"],
  maySee: [
    ...within("0", "level tick ticksLeft goals[] width height map[] exit.x exit.y"),
    ...within("0.me", "x y swordHits isHovering invisibleTicks"),
    ...within("0.me.inventory", "sword arrow bomb key treasure hover invisible"),
  ],
  replay({ luck, design, runs }) {
    const start = startRun(makeDungeons(luck, design), tickLimitFor(design));
    return runs.map(({ recording }) => levelsPassed(timelineOf(rules, start, recording)(recording.length)));
  },
} satisfies ConformanceFixture<DungeonDetails>;
