import type { Maxima } from "../grades/weights.ts";
import { HttpError } from "../http/problems.ts";
import { fillCells, type CellChange } from "../sheets/fill.ts";
import { isOtherName, peopleIn } from "../sheets/people.ts";
import type { Row, Sheet } from "../sheets/sheet.ts";
import { askForColumn, bonusColumnOf, columnHeaded, gradebookOf, hasDecimalCommas, type Gradebook } from "./columns.ts";
import { matchRows, type MatchedRow, type Student } from "./match.ts";
import type { GradeColumn } from "./platform.ts";
import { scaleOf, type Scale } from "./scale.ts";
import type { FillOptions, FillPreview, PreviewRow } from "./schemas.ts";

export interface Filling {
  sheet: Sheet;
  students: Student[];
  maxima: Maxima;
  options: FillOptions;
}

/** What goes where, and how it is written. */
interface Plan {
  book: Gradebook;
  column: GradeColumn | undefined;
  part: FillOptions["part"];
  scale: Scale;
  hold: boolean;
  bonus: { column: GradeColumn; scale: Scale } | undefined;
  decimalMark: "." | ",";
}

function planOf({ sheet, maxima, options }: Filling): Plan {
  const book = gradebookOf(sheet);
  const bonusColumn = bonusColumnOf(book, options);
  const others = book.columns.filter((one) => one !== bonusColumn);
  const only = others.length === 1 ? others[0] : undefined;
  const column = options.column === undefined ? only : columnHeaded(book, options.column);
  if (others.length === 0 || (column && column === bonusColumn)) {
    throw new HttpError(400, "The mark and the bonus would be in the same column. Choose another for the bonus.");
  }
  return {
    book,
    column,
    part: bonusColumn ? "overall" : options.part,
    scale: scaleOf(column, options, maxima),
    hold: options.hold ?? !book.platform.takesExtraCredit,
    bonus: bonusColumn && { column: bonusColumn, scale: scaleOf(bonusColumn, { ...options, part: "bonus" }, maxima) },
    decimalMark: hasDecimalCommas(book) ? "," : ".",
  };
}

const cellOf = (row: Row, column: GradeColumn | undefined): string => (column && row.cells[column.index]?.trim()) ?? "";

/** Why a cell must stay as it is, if it must. */
function protectionOf({ book }: Plan, cell: string): "excused" | "unassigned" | undefined {
  if (cell.toUpperCase() === "EX") return "excused";
  return cell.toUpperCase() === book.platform.unassigned ? "unassigned" : undefined;
}

function previewRow(plan: Plan, { row, person, student, doubt, isUnlinked }: MatchedRow): PreviewRow {
  const { part, scale, bonus } = plan;
  const unchanged = {
    ...person,
    row: row.number,
    student,
    hasOtherName: student !== null && isOtherName(person.name, student.name),
    doubt,
    before: cellOf(row, plan.column),
    after: null,
    heldFrom: null,
    bonus: bonus ? { before: cellOf(row, bonus.column), after: null } : null,
  };
  if (!student) return { ...unchanged, outcome: doubt ? "ambiguous" : "unmatched" };
  const obstacle = isUnlinked ? "unlinked" : protectionOf(plan, unchanged.before);
  if (obstacle) return { ...unchanged, outcome: obstacle };
  const { grade } = student;
  const points = part === "total" ? grade.total : grade[part].points;
  if (points === null || (bonus && grade.bonus.points === null)) return { ...unchanged, outcome: "unmarked" };

  const write = (mark: number): string => String(mark).replace(".", plan.decimalMark);
  const mark = scale.convert(points);
  const isHeld = plan.hold && mark > scale.fullMarks;
  const filled: PreviewRow = {
    ...unchanged,
    outcome: "filled",
    after: write(isHeld ? scale.fullMarks : mark),
    heldFrom: isHeld ? write(mark) : null,
  };
  if (!bonus || protectionOf(plan, unchanged.bonus!.before)) return filled;
  return { ...filled, bonus: { ...unchanged.bonus!, after: write(bonus.scale.convert(grade.bonus.points!)) } };
}

export function previewGradebook(filling: Filling): FillPreview {
  const plan = planOf(filling);
  const matched = matchRows(peopleIn(filling.sheet), filling.students);
  const present = new Set(matched.map(({ student }) => student));
  return {
    platform: plan.book.platform.name,
    columns: plan.book.columns,
    column: plan.column?.heading ?? null,
    fullMarks: plan.scale.fullMarks,
    hold: plan.hold,
    warning: plan.scale.warning,
    rows: matched.map((one) => previewRow(plan, one)),
    absent: filling.students.filter((student) => !present.has(student)),
  };
}

/** Canvas and Moodle count the cells, so every row gets one. */
function restOfNewColumn({ sheet, platform }: Gradebook, added: GradeColumn, changes: CellChange[]): CellChange[] {
  const filled = new Set(changes.filter(({ column }) => column === added.index).map(({ row }) => row));
  const blanks = sheet.rows
    .filter((row) => !filled.has(row))
    .map((row) => ({ row, column: added.index, value: platform.blankOfNewColumn!(sheet, row.cells) }));
  return [{ row: sheet.headingsRow, column: added.index, value: added.heading }, ...blanks];
}

/** No row is ever added: one unknown user makes Moodle refuse the whole file. */
export function fillGradebook(filling: Filling): Buffer {
  const { sheet, students, options } = filling;
  const plan = planOf(filling);
  const { book, column, bonus } = plan;
  if (!column) throw new HttpError(400, askForColumn(book));
  const changes = matchRows(peopleIn(sheet), students).flatMap((one): CellChange[] => {
    const cells = previewRow(plan, one);
    return [
      ...(cells.after ? [{ row: one.row, column: column.index, value: cells.after }] : []),
      ...(cells.bonus?.after ? [{ row: one.row, column: bonus!.column.index, value: cells.bonus.after }] : []),
    ];
  });
  const rest = options.addBonusColumn ? restOfNewColumn(book, bonus!.column, changes) : [];
  return fillCells(sheet, [...changes, ...rest]);
}
