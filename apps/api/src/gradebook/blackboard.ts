import { asTyped, plainColumns, pointsIn, type Platform } from "./platform.ts";

/**
 * "Project [Total Pts: 20 Score] |17", in any language. A calculated column has words such as "up to" before its points.
 * Without the number at the end, an upload makes a text column that totals ignore.
 */
const COLUMN = /\[[^[\]:]+: ?(?<upTo>[^[\]\d]*)(?<points>\d(?:[\d., ]*\d)?)(?<display>[^[\]]*)\] ?\| ?\d+$/;
const PERCENTAGE = /^(p(e|o|ou)rcent|prozent)/i;
const TEXT = /^(text[eo]?|tekst)$/i;
/** Far more than Blackboard allows, and the pattern is slow on a very long heading. */
const MAX_HEADING = 1000;

const partsOf = (heading: string): Partial<Record<"upTo" | "points" | "display", string>> | undefined =>
  COLUMN.exec(asTyped(heading).slice(-MAX_HEADING))?.groups;

export const blackboard: Platform = {
  name: "Blackboard",
  recognises: ({ headings }) => headings.some(partsOf),
  gradeColumns: (sheet) =>
    plainColumns(sheet).flatMap((column) => {
      const { upTo, points, display = "" } = partsOf(column.heading) ?? {};
      if (!points || upTo || TEXT.test(display.trim())) return [];
      return { ...column, outOf: pointsIn(points), isPercentage: PERCENTAGE.test(display.trim()) };
    }),
  columnAdvice: "Blackboard takes no marks in totals, text columns or feedback.",
  takesExtraCredit: true,
  takesDecimalCommas: true,
};
