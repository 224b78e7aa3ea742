import type { CheckReport } from "@clanmelee/engine";

export interface CheckedVersion {
  version: number;
  report: Pick<CheckReport, "ok" | "mark">;
}

/** Tells the owner that the entered version checks worse than the one entered before. Null if it does not. */
export function describeSetback(now: CheckedVersion, before: CheckedVersion): string | null {
  const { points, outOf } = now.report.mark;
  const pointsBefore = before.report.mark.points;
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
