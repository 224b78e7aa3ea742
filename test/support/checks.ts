import { melee } from "@clanmelee/engine/melee";
import { expect } from "vitest";
import { writeClan, type ClanParts } from "./clans.ts";
import { runner } from "./rounds.ts";

/** Checks a clan in real isolates. Most test clans lack kinds of member, so those warnings are listed apart, as `unmet`. */
export async function check(clan: ClanParts | string, settings: object = { hitPoints: [100, 1000, 10_000] }) {
  const { report, entrant } = await runner.checkLocation(
    melee,
    melee.settings.parse(settings),
    typeof clan === "string" ? clan : writeClan(clan),
  );
  const problems = report.problems.filter(({ kind }) => kind !== "kinds");
  const unmet = report.problems
    .filter(({ kind }) => kind === "kinds")
    .map(({ message }) => /of (\w+) is unmet/.exec(message)![1]);
  return {
    ...report,
    problems,
    unmet,
    accepted: entrant !== null,
    points: report.mark.parts.map((part) => part.points),
  };
}

export const problem = (kind: string, line: number, message: RegExp, severity = "error") => ({
  kind,
  severity,
  file: "index.js",
  line,
  message: expect.stringMatching(message),
});
