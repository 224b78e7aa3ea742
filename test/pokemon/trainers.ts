import { join } from "node:path";
import { ROOT } from "@clanmelee/runner";
import { writePackage } from "../support/clans.ts";

export const example = (name: string) => join(ROOT, "games/pokemon/bots", name);

/** Each part is the body of a method, or for `top` statements at the top. `act` is on line 7. */
export interface TrainerParts {
  name?: string;
  top?: string;
  team?: string;
  act?: string;
  replace?: string;
}

export function writeTrainer({
  name = "Subject",
  top = "",
  team = `return ["Rattata", "Squirtle"];`,
  act = "",
  replace = "",
}: TrainerParts = {}) {
  const source = `import * as sdk from "@clanmelee/sdk/pokemon";
${top}
export default class extends sdk.TrainerBot {
  name = ${JSON.stringify(name)};
  chooseTeam() { ${team} }
  chooseAction({ turn, me, foe }) {
    ${act}
    return { move: me.active.usableMoves()[0]?.name ?? "struggle" };
  }
  chooseReplacement(battle) { ${replace} return super.chooseReplacement(battle); }
}`;
  return writePackage({ "index.js": source });
}
