import type { ConformanceFixture } from "../../test/games/fixture.ts";
import type { PokemonDetails } from "./src/round.ts";
import { countOf, summariesOf } from "./src/rules/tally.ts";

const POKEMON = ["name", "type", "hitPoints", "maxHitPoints", "attackDamage", "move"];
const MOVE = ["name", "modifier", "pp"].map((field) => `moves[].${field}`);

export default {
  settings: { repeat: 1, battles: 6, limits: { playCpuMs: 300 } },
  bot: ({ name, top, act }) => `import { TrainerBot } from "@clanmelee/sdk/pokemon";
    ${top}
    export default class extends TrainerBot {
      name = "${name}";
      out = 0;
      chooseTeam() { return Array(6).fill("Bulbasaur"); }
      chooseAction(...seen) {
        ${act}
        return { move: "razor leaf" };
      }
      chooseReplacement() { return ++this.out; }
    }`,
  misdeeds: { invalid: `return "run away";` },
  bystanders: ["rookie", "champion"],
  maySee: [
    "0.turn",
    "0.foe.hidden",
    ...["me.active", "me.team[]", "foe.active", "foe.revealed[]"].flatMap((pokemon) =>
      [...POKEMON, ...MOVE].map((field) => `0.${pokemon}.${field}`),
    ),
  ],
  replay: (details) =>
    details.wins.map((_, entrant) => details.walkovers + countOf(summariesOf(details, entrant), "won")),
} satisfies ConformanceFixture<PokemonDetails>;
