import type { RoundResult } from "@clanmelee/engine";
import { counted } from "@clanmelee/engine/wording";

const ROUNDS_LISTED = 10;

/** Names those who did best in a round, if anyone did. */
export const formatLeaders = ([first, ...others]: readonly string[]): string | undefined =>
  others.length > 0 ? `${first} and ${counted(others.length, "other")}` : first;

interface Absence {
  name: string;
  /** Such as "sat out rounds 26 and 27". */
  text: string;
}

/** Lists who sat out which rounds for lack of memory, and the `--memory` with which nobody would have had to. */
export function absencesIn(rounds: readonly RoundResult[]): { absences: Absence[]; neededMb: number } {
  const missed = rounds.flatMap(({ round, satOut }) => satOut?.names.map((name) => ({ name, round })) ?? []);
  const absences = Array.from(
    Map.groupBy(missed, ({ name }) => name),
    ([name, own]) => {
      const numbers = new Intl.ListFormat("en-GB").format(own.map(({ round }) => String(round)));
      const which =
        own.length > ROUNDS_LISTED ? counted(own.length, "round") : `round${own.length > 1 ? "s" : ""} ${numbers}`;
      return { name, text: `sat out ${which}` };
    },
  );
  return { absences, neededMb: rounds.reduce((most, { satOut }) => Math.max(most, satOut?.neededMb ?? 0), 0) };
}

export const WHY_SAT_OUT =
  "There was not enough memory for everyone, and whoever held most had to sit out. That is no fault.";
