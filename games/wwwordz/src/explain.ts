import type { Explanation, RoundOutcome } from "@clanmelee/engine";
import { counted } from "@clanmelee/engine/wording";
import { pointsFor } from "@clanmelee/sdk/wwwordz";
import type { WordDetails } from "./round.ts";
import { scoreOf, sumPoints, wordsOn } from "./rules/scoring.ts";
import { rowsOf } from "./rules/trace.ts";

export function explain({ details: { solution, sheets } }: RoundOutcome<WordDetails>): Explanation {
  return {
    columns: { found: "Found", missed: "Missed", earned: "Earned", wrong: "− wrong", points: "Points" },
    rows: sheets.map((sheet) => {
      const words = wordsOn(sheet, solution);
      return {
        found: words.length,
        missed: solution.length - words.length,
        earned: sumPoints(words),
        wrong: sheet.wrong,
        points: scoreOf(sheet, solution),
      };
    }),
  };
}

export function narrate({ details }: RoundOutcome<WordDetails>, names: readonly string[]): string[] {
  const found = details.sheets.map((sheet) => new Set(wordsOn(sheet, details.solution)));
  const lines = details.solution.map((word) => {
    const finders = names.filter((_, entrant) => found[entrant]!.has(word));
    return `${word} (${counted(pointsFor(word), "point")}): ${finders.join(", ") || "nobody"}`;
  });
  return [...rowsOf(details.puzzle).map((row) => row.toUpperCase().split("").join(" ")), "", ...lines];
}
