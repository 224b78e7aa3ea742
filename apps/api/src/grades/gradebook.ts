import { toHundredths } from "@clanmelee/engine";
import * as z from "zod";
import { Refusal } from "../http/problems.ts";
import { person } from "../roster/schemas.ts";
import { areStrangers, Directory } from "../sheets/directory.ts";
import { fillColumn } from "../sheets/fill.ts";
import { peopleIn, type Person } from "../sheets/people.ts";
import type { Row, Sheet } from "../sheets/sheet.ts";
import { gradeColumnsOf, hasDecimalCommas, type GradeColumn } from "./gradebook-columns.ts";
import type { Grade } from "./schemas.ts";
import type { Maxima } from "./weights.ts";

export const fillOptions = z.object({
  column: z.string().optional().describe("The heading of the column to fill. Not needed if only one can be"),
  part: z.enum(["total", "overall", "correctness", "bonus"]).default("total"),
  outOf: z.coerce.number().positive().max(100_000).optional().describe("Scales the marks, so that full marks are this"),
});

export const fillPreview = z.object({
  columns: z
    .array(z.object({ heading: z.string(), outOf: z.number().nullable() }))
    .describe("Those that can be filled"),
  column: z.string().nullable().describe("Null until one is chosen"),
  warning: z.string().nullable(),
  rows: z.array(
    z.object({
      row: z.int(),
      name: z.string(),
      outcome: z
        .enum(["filled", "unmatched", "ambiguous", "unlinked", "unmarked", "excused"])
        .describe("Only a filled row is changed"),
      before: z.string(),
      after: z.string().nullable(),
    }),
  ),
  absent: z.array(person).describe("Students of the course whom no row matches"),
});

export type FillOptions = z.infer<typeof fillOptions>;
export type FillPreview = z.infer<typeof fillPreview>;

/** A student, by what the roster says or else by what the account says. */
type Candidate = Person & { onRoster: boolean; grade: Grade };

export interface Filling {
  sheet: Sheet;
  candidates: Candidate[];
  maxima: Maxima;
  options: FillOptions;
}

type Line = Omit<FillPreview["rows"][number], "row"> & { row: Row; candidate: Candidate | undefined };

function chooseColumn(columns: GradeColumn[], wanted: string | undefined): GradeColumn | undefined {
  if (columns.length === 0) {
    throw new Refusal(
      400,
      "The file has no column for a mark. Create the assignment on your platform, and export again.",
    );
  }
  if (wanted === undefined) return columns.length === 1 ? columns[0] : undefined;
  const [column, twin] = columns.filter(({ heading }) => heading === wanted.trim());
  if (twin) throw new Refusal(400, `Two columns are headed "${wanted}". Rename one of them on your platform.`);
  if (!column) throw mustChoose(columns);
  return column;
}

const mustChoose = (columns: GradeColumn[]): Refusal =>
  new Refusal(400, `Choose the column to fill from: ${columns.map(({ heading }) => `"${heading}"`).join(", ")}.`);

/** The bonus is in points of the overall mark, so it scales with that. */
const fullMarksOf = ({ maxima, options }: Filling): number =>
  options.part === "correctness" ? maxima.correctness : maxima.overall;

function matchRows(filling: Filling, column: GradeColumn | undefined): Line[] {
  const { sheet, candidates, options } = filling;
  const roster = new Directory(candidates.filter(({ onRoster }) => onRoster));
  const others = new Directory(candidates.filter(({ onRoster }) => !onRoster));
  const point = hasDecimalCommas(sheet) ? "," : ".";
  const scale = options.outOf && fullMarksOf(filling) > 0 ? options.outOf / fullMarksOf(filling) : 1;

  const found = peopleIn(sheet).map(({ row, person }) => {
    const [entries, accounts] = [roster.find(person), others.find(person)];
    const isSplit = entries.length > 0 && accounts.some(({ grade }) => grade.submission);
    // Anyone can join under any email, so such an account never stands in for someone on the roster.
    return { row, person, isSplit, matches: entries.length > 0 ? entries : accounts };
  });
  // The same name twice is one student in two sections.
  const nameInLastRow = new Map(found.map(({ person, matches }) => [matches[0], person.name]));
  const contested = new Set(
    found
      .filter(({ person, matches }) => person.name !== nameInLastRow.get(matches[0]))
      .map(({ matches }) => matches[0]),
  );
  return found.map(({ row, person, isSplit, matches: [candidate, rival] }): Line => {
    const before = (column && row.cells[column.index]?.trim()) ?? "";
    const line = { row, name: person.name, candidate, before, after: null };
    if (!candidate) return { ...line, outcome: "unmatched" };
    if (rival || contested.has(candidate) || areStrangers(candidate, person)) return { ...line, outcome: "ambiguous" };
    if (isSplit) return { ...line, outcome: "unlinked" };
    if (before.toUpperCase() === "EX") return { ...line, outcome: "excused" };
    const points = options.part === "total" ? candidate.grade.total : candidate.grade[options.part].points;
    if (points === null) return { ...line, outcome: "unmarked" };
    return { ...line, outcome: "filled", after: String(toHundredths(points * scale)).replace(".", point) };
  });
}

function warningOf(filling: Filling, column: GradeColumn | undefined): string | null {
  const { part, outOf = fullMarksOf(filling) } = filling.options;
  if (!column?.outOf || column.outOf === outOf || part === "bonus") return null;
  return `The column is out of ${column.outOf}, but these marks are out of ${outOf}. Scale them, or choose another mark.`;
}

export function previewGradebook(filling: Filling): FillPreview {
  const columns = gradeColumnsOf(filling.sheet);
  const column = chooseColumn(columns, filling.options.column);
  const lines = matchRows(filling, column);
  const matched = new Set(lines.map(({ candidate }) => candidate));
  return {
    columns,
    column: column?.heading ?? null,
    warning: warningOf(filling, column),
    rows: lines.map((line) => ({ ...line, row: line.row.number })),
    absent: filling.candidates.filter((candidate) => !matched.has(candidate)),
  };
}

/** No row is ever added: one unknown user makes Moodle refuse the whole file. */
export function fillGradebook(filling: Filling): Buffer {
  const { sheet, options } = filling;
  const columns = gradeColumnsOf(sheet);
  const column = chooseColumn(columns, options.column);
  if (!column) throw mustChoose(columns);
  const values = matchRows(filling, column).flatMap(({ row, after }) => (after === null ? [] : { row, value: after }));
  return fillColumn(sheet, column.index, values);
}
