import { plainHeading } from "../sheets/columns.ts";
import type { Sheet } from "../sheets/sheet.ts";
import { plainColumns, pointsIn, type Platform } from "./platform.ts";

/** The import drops every column whose heading contains one of these. Canvas never translates them. */
const TOTAL = /(Current|Final) (Score|Grade|Points)|Override (Score|Grade|Status)/;
const ASSIGNMENT_ID = /\(\d+\)$/;

const isPointsPossible = ({ columns }: Sheet, cells: string[]): boolean =>
  [columns.name, columns.lastName].some(
    (index) => index !== undefined && plainHeading(cells[index] ?? "") === "pointspossible",
  );

export const canvas: Platform = {
  name: "Canvas",
  recognises: ({ columns }) => columns.canvasId !== undefined,
  gradeColumns(sheet) {
    const possible = sheet.rows.find(({ cells }) => isPointsPossible(sheet, cells))?.cells ?? [];
    return plainColumns(sheet).flatMap((column) => {
      const stated = possible[column.index]?.trim() ?? "";
      const outOf = pointsIn(stated);
      // Notes have neither points nor an id, and any other text there is "(read only)" in some language.
      const isAssignment = outOf !== null || (stated === "" && ASSIGNMENT_ID.test(column.heading));
      return isAssignment && !TOTAL.test(column.heading) ? { ...column, outOf } : [];
    });
  },
  columnAdvice:
    'Canvas imports marks only into assignments, and drops any whose title contains words such as "Final Score".',
  takesExtraCredit: true,
  takesDecimalCommas: true,
  unassigned: "N/A",
  // An assignment worth 0 points is extra credit.
  blankOfNewColumn: (sheet, cells) => (isPointsPossible(sheet, cells) ? "0" : ""),
};
