import { toHundredths } from "@clanmelee/engine";
import type { Maxima } from "../grades/weights.ts";
import { HttpError } from "../http/problems.ts";
import type { GradeColumn } from "./platform.ts";
import type { FillOptions } from "./schemas.ts";

/** How one part of a grade is written in one column. */
export interface Scale {
  /** What full marks come to. */
  fullMarks: number;
  convert(points: number): number;
  warning: string | null;
}

/** What the part's full marks come to in a column that takes percentages. */
function percentageOf({ heading, outOf }: GradeColumn, part: FillOptions["part"], fullPoints: number): number {
  if (part !== "bonus") return 100;
  // The bonus has no full marks of its own, so it is a share of what its column is worth.
  if (outOf) return (100 * fullPoints) / outOf;
  throw new HttpError(
    400,
    `"${heading}" is a percentage of 0 points, which is always 0. Make it show a score instead.`,
  );
}

export function scaleOf(
  column: GradeColumn | undefined,
  { part, outOf }: Pick<FillOptions, "part" | "outOf">,
  maxima: Maxima,
): Scale {
  // The bonus is in points of the overall mark, so it scales with that.
  const unscaled = part === "correctness" ? maxima.correctness : maxima.overall;
  const fullPoints = outOf ?? unscaled;
  const fullMarks = column?.isPercentage ? percentageOf(column, part, fullPoints) : fullPoints;
  const factor = unscaled > 0 ? fullMarks / unscaled : 1;
  const fits = !column?.outOf || column.outOf === fullPoints || column.isPercentage || part === "bonus";
  return {
    fullMarks: toHundredths(fullMarks),
    convert: (points) => toHundredths(points * factor),
    warning: fits
      ? null
      : `The column is out of ${column.outOf}, but these marks are out of ${fullPoints}. Scale them, or choose another mark.`,
  };
}
