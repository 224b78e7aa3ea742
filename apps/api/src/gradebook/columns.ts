import { HttpError } from "../http/problems.ts";
import { plainHeading } from "../sheets/columns.ts";
import type { Sheet } from "../sheets/sheet.ts";
import { blackboard } from "./blackboard.ts";
import { canvas } from "./canvas.ts";
import { moodle } from "./moodle.ts";
import { asTyped, plainColumns, type GradeColumn, type Platform } from "./platform.ts";
import type { FillOptions } from "./schemas.ts";

const NEW_BONUS_HEADING = "ClanMelee bonus";
const NO_MARKS =
  /^(|id|institution|department|groups?|suspended|lastaccess|availability|childcourseid|lastdownloadedfromthiscourse|(grading)?notes|(notes|feedback)format|feedback(tolearner|comments)?|comments?)$/;

const ownList: Platform = {
  name: null,
  recognises: () => true,
  gradeColumns: plainColumns,
  columnAdvice: "Columns about the student and for feedback take no marks.",
  takesExtraCredit: true,
  takesDecimalCommas: true,
  blankOfNewColumn: () => "",
};

export interface Gradebook {
  sheet: Sheet;
  platform: Platform;
  /** Those that a mark can go into. */
  columns: GradeColumn[];
}

export function gradebookOf(sheet: Sheet): Gradebook {
  const platform = [canvas, blackboard, moodle, ownList].find((one) => one.recognises(sheet))!;
  const identifying = new Set(Object.values(sheet.columns));
  const columns = platform
    .gradeColumns(sheet)
    .filter(({ index, heading }) => !identifying.has(index) && !NO_MARKS.test(plainHeading(heading)));
  if (columns.length > 0) return { sheet, platform, columns };
  throw new HttpError(
    400,
    `The file has no column for a mark. ${platform.columnAdvice} Create the assignment on your platform, and export again.`,
  );
}

export const askForColumn = ({ columns }: Gradebook): string =>
  `Choose the column to fill from: ${columns.map(({ heading }) => `"${heading}"`).join(", ")}.`;

export function columnHeaded(book: Gradebook, wanted: string): GradeColumn {
  const isWanted = (heading: string): boolean => asTyped(heading) === asTyped(wanted);
  const [column, twin] = book.columns.filter(({ heading }) => isWanted(heading));
  if (twin) throw new HttpError(400, `Two columns are headed "${wanted}". Rename one of them on your platform.`);
  if (column) return column;
  const cause = book.sheet.headings.some(isWanted) ? book.platform.columnAdvice : `The file has no column "${wanted}".`;
  throw new HttpError(400, `${cause} ${askForColumn(book)}`);
}

function newBonusColumn({ sheet, platform }: Gradebook): GradeColumn {
  if (!platform.blankOfNewColumn) {
    throw new HttpError(
      400,
      `${platform.name} leaves a column that an upload adds out of its totals. Create one for the bonus there, and export again.`,
    );
  }
  const earlier = sheet.headings.find((heading) => heading.startsWith(NEW_BONUS_HEADING));
  if (earlier) {
    throw new HttpError(400, `The file has a column "${earlier}" already. In a fresh export, choose it for the bonus.`);
  }
  const index = sheet.rows.reduce((most, { cells }) => Math.max(most, cells.length), sheet.headings.length);
  return { index, heading: NEW_BONUS_HEADING, outOf: null, isPercentage: false };
}

/** Undefined unless the bonus is to have a column of its own. */
export function bonusColumnOf(book: Gradebook, options: FillOptions): GradeColumn | undefined {
  const { bonusColumn, addBonusColumn, part } = options;
  if (bonusColumn === undefined && !addBonusColumn) return undefined;
  if (part !== "total") {
    throw new HttpError(
      400,
      "The bonus can have a column of its own only when the total is filled in. Choose the total.",
    );
  }
  if (bonusColumn === undefined) return newBonusColumn(book);
  if (addBonusColumn) throw new HttpError(400, "Give bonusColumn or addBonusColumn, but not both.");
  return columnHeaded(book, bonusColumn);
}

/** Marks such as 17,5 come from a platform that expects them. Any other would read 17, so a point is the safe choice. */
export function hasDecimalCommas({ sheet, platform, columns }: Gradebook): boolean {
  const has = (number: RegExp): boolean =>
    sheet.rows.some(({ cells }) => columns.some(({ index }) => number.test(cells[index]?.trim() ?? "")));
  return platform.takesDecimalCommas && has(/^\d+,\d\d?$/) && !has(/^\d+\.\d\d?$/);
}
