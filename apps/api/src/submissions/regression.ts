import { sharesInReport, weighMark, type CheckReport, type Mark } from "@clanmelee/engine";

export interface CheckedVersion {
  version: number;
  report: Pick<CheckReport, "ok" | "mark">;
}

/** A report of version 0.1 has a mark by another rule. */
const likelyMark = ({ mark }: CheckedVersion["report"]): Mark => weighMark(sharesInReport(mark));

/** Tells the owner that a report's mark is not what the work would get. Null if it is. */
export function describeOldMark(report: CheckedVersion["report"]): string | null {
  const { points, outOf } = likelyMark(report);
  if (points === report.mark.points) return null;
  return (
    "The rule for the mark has changed since this version was checked: a round with any fault now earns nothing. " +
    `Its likely mark is ${points} of ${outOf}, not the ${report.mark.points} in its report.`
  );
}

/** Tells the owner that the entered version checks worse than the one entered before. Null if it does not. */
export function describeRegression(now: CheckedVersion, before: CheckedVersion): string | null {
  const { points, outOf } = likelyMark(now.report);
  const pointsBefore = likelyMark(before.report).points;
  const reasons = [
    points < pointsBefore && `its likely mark is ${points} of ${outOf}, down from ${pointsBefore}`,
    !now.report.ok && before.report.ok && `it has errors, and version ${before.version} had none`,
  ].filter(Boolean);
  if (reasons.length === 0) return null;
  return (
    `Version ${now.version} is now entered, but it checks worse than version ${before.version}: ` +
    `${reasons.join("; ")}. Fix it and upload again, or switch back to version ${before.version}.`
  );
}
