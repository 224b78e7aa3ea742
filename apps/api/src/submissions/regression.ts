import type { CheckReport } from "@clanmelee/engine";
import { summarise } from "./check-summaries.ts";
import type { CheckSummary } from "./schemas.ts";

export interface CheckedVersion {
  versionLabel: string;
  check: CheckSummary;
}

/** Tells the owner that a report's mark is not what the work would get. Null if it is. */
export function describeOldMark(report: Pick<CheckReport, "mark" | "problems">): string | null {
  const { points, outOf } = summarise(report);
  if (points === report.mark.points) return null;
  return (
    "The rule for the mark has changed since this version was checked: a round with any fault now earns nothing. " +
    `Its likely mark is ${points} of ${outOf}, not the ${report.mark.points} in its report.`
  );
}

const hasErrors = ({ check }: CheckedVersion): boolean => check.errors > 0;

/** The best is one without errors, and then the one with the highest mark. Of equals it is the first. */
export const bestOf = <Version extends CheckedVersion>(versions: Version[]): Version | undefined =>
  versions.toSorted((a, b) => Number(hasErrors(a)) - Number(hasErrors(b)) || b.check.points - a.check.points)[0];

/** Tells the owner that the entered version checks worse than another. Null if it does not. */
export function describeRegression(entered: CheckedVersion, other: CheckedVersion, mayHandIn: boolean): string | null {
  const { points, outOf } = entered.check;
  const reasons = [
    points < other.check.points && `its likely mark is ${points} of ${outOf}, down from ${other.check.points}`,
    hasErrors(entered) && !hasErrors(other) && `it has errors, and version ${other.versionLabel} had none`,
  ].filter(Boolean);
  if (reasons.length === 0) return null;
  const remedy = mayHandIn
    ? `Fix it and upload again, or switch back to version ${other.versionLabel}.`
    : "The time to hand in has ended, so only staff can enter another version.";
  return (
    `Version ${entered.versionLabel} is now entered, but it checks worse than version ${other.versionLabel}: ` +
    `${reasons.join("; ")}. ${remedy}`
  );
}
