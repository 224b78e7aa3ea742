import { timelineOf } from "@clanmelee/grid";
import type { ConformanceFixture } from "../../test/games/fixture.ts";
import { layOut } from "./src/levels/index.ts";
import type { MazeDetails } from "./src/round.ts";
import { Run } from "./src/rules/run.ts";
import { tally } from "./src/rules/score.ts";
import { rules } from "./src/rules/tick.ts";

const within = (path: string, fields: string[]): string[] => fields.map((field) => `${path}.${field}`);

export default {
  settings: { difficulty: "easy", repeat: 2, limits: { playCpuMs: 600 } },
  bot: ({ name, top, act }) => `import { Runner } from "@clanmelee/sdk/maze-runner";
    ${top}
    export default class extends Runner {
      name = "${name}";
      moves = 0;
      nextMove(...seen) {
        ${act}
        return ["right", "down", "right", "up", "down"][this.moves++ % 5];
      }
    }`,
  misdeeds: { invalid: `return "north";` },
  bystanders: ["scavenger", "treasure-hunter"],
  maySee: [
    ...within("0", ["width", "height", "tiles[]", "start.x", "start.y", "exit.x", "exit.y", "ticksLeft"]),
    ...within("0.me", ["x", "y", "health", "lives", "bullets", "weapon", "armourTicks", "points"]),
    ...within("0.monsters[]", ["x", "y", "id", "kind", "health", "windUp"]),
  ],
  replay({ difficulty, luck, runs }) {
    const start = new Run(layOut(difficulty, luck));
    return runs.map(({ recording }) => tally(timelineOf(rules, start, recording)(recording.length)).score);
  },
} satisfies ConformanceFixture<MazeDetails>;
