import type { ConformanceFixture } from "../../test/games/fixture.ts";
import type { WordDetails } from "./src/round.ts";
import { tally } from "./view/tally.ts";

export default {
  settings: { repeat: 2 },
  bot: ({ name, top, act }) => `import { Solver } from "@clanmelee/sdk/wwwordz";
    ${top}
    export default class extends Solver {
      name = "${name}";
      findWords(...seen) {
        ${act}
        return ["tea"];
      }
    }`,
  misdeeds: { invalid: `return "tea";` },
  bystanders: ["scholar", "sprinter"],
  maySee: ["0.cells[].row", "0.cells[].column", "0.cells[].letter", "1[]"],
  replay: ({ sheets, solution }) => sheets.map((sheet) => tally(sheet, solution, solution.length).points),
} satisfies ConformanceFixture<WordDetails>;
