import type { StudentStatus } from "@clanmelee/client";
import { describeDoubt, type Directory, type Identifiers } from "@clanmelee/api/sheets";

export type Student = StudentStatus & Identifiers;

/** The cells of a row that say who it is for, by their headings. The most reliable comes first, and none is empty. */
export type IdentifyingCells = [heading: keyof Identifiers | "name", text: string][];

const REMEDY = "Correct the row or the roster, link an account to its entry, or delete the column that differs.";

/** The row's student, or why it has none. */
export function findStudent(directory: Directory<Student>, cells: IdentifyingCells): Student | string {
  if (!cells[0]) return "It names no student.";
  const identifiers: Identifiers = Object.fromEntries(cells);
  const byHeading = directory.find(identifiers);
  if (byHeading.candidates.length > 0)
    return byHeading.match ?? `${describeDoubt(identifiers, byHeading.candidates)} ${REMEDY}`;

  // People write any identifier, or a name, under any heading.
  const [[, text], ...others] = cells;
  const rest: Identifiers = Object.fromEntries(others);
  const readings = [
    ...[
      { email: text, ...rest },
      { studentNumber: text, ...rest },
    ].map((person) => ({ person, ...directory.find(person) })),
    { person: rest, ...directory.findByName({ ...rest, name: text }) },
  ].filter(({ candidates }) => candidates.length > 0);
  const [first] = readings;
  if (!first) return `The course has no student "${text}".`;
  if (new Set(readings.flatMap(({ candidates }) => candidates)).size > 1) {
    return `Several students go by "${text}". Give the email or the login, or link their account to its roster entry.`;
  }
  return first.match ?? `${describeDoubt(first.person, first.candidates)} ${REMEDY}`;
}
