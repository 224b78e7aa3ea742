import { asIdentifier, columnsAmong, Directory, plainHeading, STRAY_QUOTE, tidy } from "@clanmelee/api/sheets";
import { isRemoteRepository } from "@clanmelee/compiler";
import Papa from "papaparse";
import { findStudent, type IdentifyingCells, type Student } from "./listed-student.ts";

export interface Assignment {
  student: Student;
  repository: string;
}

const REPOSITORY_HEADING = /^(student|git)?(repo|repository)(url|link)?$|^(git)?url$/;
/** Forms and GitHub Classroom have these, beside a roster's. */
const STUDENT_HEADING = /^email|^rosteridentifier$/;
/** The comma comes last, because a name may have one. */
const DELIMITERS = ["\t", ";", "|", ","];
const PROBLEMS_SHOWN = 20;

interface Layout {
  firstRow: number;
  repository: number;
  /** The columns that say who a row is for, the most reliable first. */
  who: [heading: IdentifyingCells[number][0], column: number][];
}

function invalidList(problems: string[]): Error {
  const more = problems.length > PROBLEMS_SHOWN ? [`And ${problems.length - PROBLEMS_SHOWN} more.`] : [];
  return new Error(
    ["Nothing was submitted. Correct the list:", ...problems.slice(0, PROBLEMS_SHOWN), ...more].join("\n"),
  );
}

/** By the delimiter that divides the most rows, since a title would spoil a guess from the first few. */
function rowsOf(text: string): string[][] {
  const lines = text.replaceAll(/\r\n?/g, "\n");
  const divided = (rows: string[][]): number => rows.filter((row) => row.length > 1).length;
  const readings = DELIMITERS.map((delimiter) => Papa.parse<string[]>(lines, { delimiter, transform: tidy }));
  const { data, errors } = readings.reduce((best, one) => (divided(one.data) > divided(best.data) ? one : best));
  if (errors[0]) throw invalidList([`Row ${errors[0].row! + 1}: ${STRAY_QUOTE}`]);
  return data;
}

/** A list without headings has the student first, and the repository second. */
function layoutOf(rows: string[][]): Layout {
  const isRepositoryHeading = (cell: string): boolean =>
    !cell.includes("/") && REPOSITORY_HEADING.test(plainHeading(cell));
  const headingsRow = rows.findIndex((row) => row.filter(Boolean).length > 1 && row.some(isRepositoryHeading));
  const headings = rows[headingsRow];
  // What stands above headings is skipped, so it must hold no student.
  if (!headings || rows.slice(0, headingsRow).flat().some(isRemoteRepository)) {
    return { firstRow: 0, repository: 1, who: [["name", 0]] };
  }
  const other = headings.findIndex((cell) => STUDENT_HEADING.test(plainHeading(cell)));
  const columns = columnsAmong(headings);
  const who = (["email", "login", "studentNumber", "name"] as const).flatMap((heading): Layout["who"] => {
    const column = columns[heading] ?? (heading === "email" ? other : -1);
    return column < 0 ? [] : [[heading, column]];
  });
  if (who.length === 0) throw new Error('The list has no column for the student. Head one "email", "login" or "name".');
  return { firstRow: headingsRow + 1, repository: headings.findIndex(isRepositoryHeading), who };
}

const identifyingCellsOf = ({ who }: Layout, row: string[]): IdentifyingCells =>
  who.flatMap(([heading, column]): IdentifyingCells => {
    const text = asIdentifier(row[column]);
    return text ? [[heading, text]] : [];
  });

/** Throws with every row that is wrong, before anything is pulled. */
export function readAssignments(text: string, students: Student[], allowLocal: boolean): Assignment[] {
  const rows = rowsOf(text);
  const layout = layoutOf(rows);
  const directory = new Directory(students);

  const assignments = new Map<string, Assignment>();
  function assign(row: string[]): string | undefined {
    const [student, repository] = [findStudent(directory, identifyingCellsOf(layout, row)), row[layout.repository]];
    if (typeof student === "string") return student;
    if (assignments.has(student.id)) return `${student.name} is listed twice.`;
    if (!repository) return "It has no repository.";
    // Students often write the list, and can download what is submitted for them.
    if (!allowLocal && !isRemoteRepository(repository)) {
      return "That is no remote repository's address. Give --local if you trust the list with this machine's files.";
    }
    assignments.set(student.id, { student, repository });
    return undefined;
  }

  const problems = rows.flatMap((row, index) => {
    if (index < layout.firstRow || row.every((cell) => cell === "")) return [];
    const problem = assign(row);
    return problem ? `Row ${index + 1}: ${problem}` : [];
  });
  if (problems.length > 0) throw invalidList(problems);
  if (assignments.size === 0) throw new Error("The list is empty. Give a student and a repository in each row.");
  return [...assignments.values()];
}
