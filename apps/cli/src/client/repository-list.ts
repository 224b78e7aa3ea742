import type { StudentStatus } from "@clanmelee/api";
import { columnsAmong, plainHeading, STRAY_QUOTE, tidy } from "@clanmelee/api/sheets";
import { isRemoteRepository } from "@clanmelee/sandbox/package";
import Papa from "papaparse";

export interface Assignment {
  student: StudentStatus;
  repository: string;
}

const REPOSITORY_HEADING = /^(student|git)?(repo|repository)(url|link)?$|^(git)?url$/;
/** Forms and GitHub Classroom have these, beside a roster's. */
const STUDENT_HEADING = /^email|^rosteridentifier$/;
/** The comma comes last, because a name may have one. */
const DELIMITERS = ["\t", ";", "|", ","];
const FAULTS_SHOWN = 20;

/** A spreadsheet drops the zeros that a number starts with. */
const keyOf = (text: string): string =>
  tidy(text)
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/^0+(?=\d+$)/, "");

function wrongList(faults: string[]): Error {
  const more = faults.length > FAULTS_SHOWN ? [`And ${faults.length - FAULTS_SHOWN} more.`] : [];
  return new Error(["Nothing was submitted. Correct the list:", ...faults.slice(0, FAULTS_SHOWN), ...more].join("\n"));
}

/** By the delimiter that divides the most rows, since a title would spoil a guess from the first few. */
function rowsOf(text: string): string[][] {
  const lines = text.replaceAll(/\r\n?/g, "\n");
  const divided = (rows: string[][]): number => rows.filter((row) => row.length > 1).length;
  const readings = DELIMITERS.map((delimiter) => Papa.parse<string[]>(lines, { delimiter, transform: tidy }));
  const { data, errors } = readings.reduce((best, one) => (divided(one.data) > divided(best.data) ? one : best));
  if (errors[0]) throw wrongList([`Row ${errors[0].row! + 1}: ${STRAY_QUOTE}`]);
  return data;
}

/** A list without headings has the student first, and the repository second. */
function columnsOf(rows: string[][]): { firstRow: number; who: number; where: number } {
  const isRepositoryHeading = (cell: string): boolean =>
    !cell.includes("/") && REPOSITORY_HEADING.test(plainHeading(cell));
  const headingsRow = rows.findIndex((row) => row.filter(Boolean).length > 1 && row.some(isRepositoryHeading));
  const headings = rows[headingsRow];
  // What stands above headings is passed over, so it must hold no student.
  if (!headings || rows.slice(0, headingsRow).flat().some(isRemoteRepository)) return { firstRow: 0, who: 0, where: 1 };
  const { email, login, studentNumber, name } = columnsAmong(headings);
  const other = headings.findIndex((cell) => STUDENT_HEADING.test(plainHeading(cell)));
  const who = [email, other, login, studentNumber, name].find((column) => column !== undefined && column >= 0);
  if (who === undefined)
    throw new Error('The list has no column for the student. Head one "email", "login" or "name".');
  return { firstRow: headingsRow + 1, who, where: headings.findIndex(isRepositoryHeading) };
}

/** Throws with every row that is wrong, before anything is pulled. */
export function readAssignments(text: string, students: StudentStatus[], allowLocal: boolean): Assignment[] {
  const rows = rowsOf(text);
  const { firstRow, who, where } = columnsOf(rows);
  const keys = students.flatMap((student) =>
    Array.from(new Set([...student.knownAs, student.name].map(keyOf)), (key) => ({ key, student })),
  );
  const byKey = Map.groupBy(keys, ({ key }) => key);

  const assignments = new Map<string, Assignment>();
  function assign(name: string, repository: string): string | undefined {
    const [match, another] = byKey.get(keyOf(name)) ?? [];
    if (!match) return `The course has no student "${name}".`;
    if (another)
      return `Several students go by "${name}". Give the email or the login, or link their account to its roster entry.`;
    if (assignments.has(match.student.id)) return `${match.student.name} is listed twice.`;
    if (!repository) return "It has no repository.";
    // Students often write the list, and can download what is submitted for them.
    if (!allowLocal && !isRemoteRepository(repository)) {
      return "That is no remote repository's address. Give --local if you trust the list with this machine's files.";
    }
    assignments.set(match.student.id, { student: match.student, repository });
    return undefined;
  }

  const faults = rows.flatMap((row, index) => {
    if (index < firstRow || row.every((cell) => cell === "")) return [];
    const fault = assign(row[who] ?? "", row[where] ?? "");
    return fault ? `Row ${index + 1}: ${fault}` : [];
  });
  if (faults.length > 0) throw wrongList(faults);
  if (assignments.size === 0) throw new Error("The list is empty. Give a student and a repository in each row.");
  return [...assignments.values()];
}
