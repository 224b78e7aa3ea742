import { tidy } from "../sheets/people.ts";
import type { Sheet } from "../sheets/sheet.ts";
import type { FillPreview } from "./schemas.ts";

export interface GradeColumn {
  index: number;
  heading: string;
  /** What the platform says that it is worth. */
  outOf: number | null;
  /** The platform reads its numbers as percentages of that. */
  isPercentage: boolean;
}

/** What a platform's export looks like, and what its import accepts. */
export interface Platform {
  name: FillPreview["platform"];
  recognises(sheet: Sheet): boolean;
  /** The columns from which its import takes marks. Those that describe the person need not be left out. */
  gradeColumns(sheet: Sheet): GradeColumn[];
  /** A sentence about the columns that it leaves out. */
  columnAdvice: string;
  /** Otherwise one mark above the maximum stops the whole import. */
  takesExtraCredit: boolean;
  takesDecimalCommas: boolean;
  /** What a cell holds for a student who cannot get a mark in its column. */
  unassigned?: string;
  /** What a new column holds in a row that gets no mark. Undefined if a new column would not count. */
  blankOfNewColumn?: (sheet: Sheet, cells: string[]) => string;
}

/** With no-break spaces and full-width brackets as ordinary ones, which is how people type a heading. */
export const asTyped = (heading: string): string => tidy(heading).normalize("NFKC");

export const plainColumns = ({ headings }: Sheet): GradeColumn[] =>
  headings.map((heading, index) => ({ index, heading, outOf: null, isPercentage: false }));

/** Reads 20, 20.00, 20,00, 1,500 and 1.500,00. Null for anything else. */
export function pointsIn(text: string): number | null {
  const [, whole, fraction = "0"] = /^([1-9]\d{0,2}(?:[.,\s]\d{3})+|\d+)(?:[.,](\d+))?$/.exec(text.trim()) ?? [];
  return whole === undefined ? null : Number(`${whole.replaceAll(/\D/g, "")}.${fraction}`);
}
