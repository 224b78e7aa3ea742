import { plainHeading } from "../sheets/columns.ts";
import type { Sheet } from "../sheets/sheet.ts";

export interface GradeColumn {
  index: number;
  heading: string;
  /** What the platform says that it is worth. */
  outOf: number | null;
}

const ABOUT_THE_PERSON =
  /^(|id|institution|department|groups?|suspended|integrationid|rootaccount|lastaccess|availability|childcourseid|lastdownloadedfromthiscourse)$/;
/** Canvas drops these on import. */
const IGNORED_ON_IMPORT = /Final (Score|Grade|Points)/;

/** The columns that a mark can go into. */
export function gradeColumnsOf({ headings, columns, rows }: Sheet): GradeColumn[] {
  const identifying = new Set(Object.values(columns));
  const possible =
    rows.find(({ cells }) => plainHeading(cells[columns.name ?? 0] ?? "") === "pointspossible")?.cells ?? [];
  return headings.flatMap((heading, index) => {
    const stated = possible[index] ?? /\[Total Pts: ([\d.,]+)/i.exec(heading)?.[1] ?? "";
    const isIgnored = /read only/i.test(stated) || (columns.canvasId !== undefined && IGNORED_ON_IMPORT.test(heading));
    if (isIgnored || identifying.has(index) || ABOUT_THE_PERSON.test(plainHeading(heading))) return [];
    const outOf = /^\d+([.,]\d\d?)?$/.test(stated.trim()) ? Number(stated.replace(",", ".")) : null;
    return { index, heading, outOf };
  });
}

/** Marks such as 17,5 come from a platform that expects them. Any other would read 17, so a point is the safe choice. */
export function hasDecimalCommas(sheet: Sheet): boolean {
  const marked = new Set(gradeColumnsOf(sheet).map(({ index }) => index));
  const has = (number: RegExp): boolean =>
    sheet.rows.some(({ cells }) => cells.some((cell, index) => marked.has(index) && number.test(cell.trim())));
  return has(/^\d+,\d\d?$/) && !has(/^\d+\.\d\d?$/);
}
