import { sumOf, type Explanation, type RoundOutcome } from "@clanmelee/engine";
import { counted } from "@clanmelee/engine/wording";
import { replay } from "./rules/record.ts";
import type { PokemonDetails } from "./round.ts";
import { countOf, summariesOf } from "./rules/tally.ts";

const MAX_NARRATED_BATTLES = 300;

export function explain({ details }: RoundOutcome<PokemonDetails>): Explanation {
  return {
    columns: {
      won: "Won",
      walkovers: "Walkovers",
      drawn: "Drawn",
      lost: "Lost",
      skipped: "Turns lost to illegal moves",
    },
    rows: details.wins.map((total, entrant) => {
      const summaries = summariesOf(details, entrant);
      const won = countOf(summaries, "won");
      return {
        won,
        walkovers: total - won,
        drawn: countOf(summaries, "drawn"),
        lost: countOf(summaries, "lost"),
        skipped: sumOf(summaries, ({ skipped }) => skipped),
      };
    }),
  };
}

export function narrate({ details: { bouts } }: RoundOutcome<PokemonDetails>, names: readonly string[]): string[] {
  const lines = bouts
    .slice(0, MAX_NARRATED_BATTLES)
    .flatMap(([first, second, ...record]) => replay(record, [names[first]!, names[second]!]).commentary)
    .map(({ heading, text }) => `${heading}: ${text}`);
  const untold = bouts.length - MAX_NARRATED_BATTLES;
  return untold > 0 ? [...lines, `That leaves ${counted(untold, "battle")} untold. --report has them all.`] : lines;
}
