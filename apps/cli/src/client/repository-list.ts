import type { StudentStatus } from "@clanmelee/api";
import { isRemoteRepository } from "@clanmelee/sandbox/package";
import Papa from "papaparse";

export interface Assignment {
  student: StudentStatus;
  repository: string;
}

const REPOSITORY_HEADING = /^(student.)?(repo|repository)(.url)?$|^url$/i;
/** In order of preference. */
const STUDENT_HEADINGS = [/^e-?mail/i, /^(login|username|roster.identifier)$/i, /^student(.id)?$/i, /^name$/i];
const FAULTS_SHOWN = 20;

const keyOf = (text: string): string => text.normalize().toLowerCase();

/** A list without headings has the student first, and the repository second. */
function columnsOf(first: string[]): { hasHeadings: boolean; who: number; where: number } {
  const where = first.findIndex((cell) => REPOSITORY_HEADING.test(cell));
  if (where < 0) return { hasHeadings: false, who: 0, where: 1 };
  const columns = STUDENT_HEADINGS.map((heading) => first.findIndex((cell) => heading.test(cell)));
  const who = columns.find((column) => column >= 0);
  if (who === undefined) throw new Error('The list has no column headed "email", "login", "student" or "name".');
  return { hasHeadings: true, who, where };
}

/** Throws with every row that is wrong, before anything is pulled. */
export function readAssignments(text: string, students: StudentStatus[], allowLocal: boolean): Assignment[] {
  // Empty lines spoil the guess of the delimiter, but count in the rows' numbers.
  const { delimiter } = Papa.parse(text, { skipEmptyLines: "greedy", preview: 10 }).meta;
  const rows = Papa.parse<string[]>(text, { delimiter, transform: (cell) => cell.trim() }).data;
  const { hasHeadings, who, where } = columnsOf(rows[0] ?? []);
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
    if ((hasHeadings && index === 0) || row.every((cell) => cell === "")) return [];
    const fault = assign(row[who] ?? "", row[where] ?? "");
    return fault ? `Row ${index + 1}: ${fault}` : [];
  });
  if (faults.length > 0) {
    const more = faults.length > FAULTS_SHOWN ? [`And ${faults.length - FAULTS_SHOWN} more.`] : [];
    throw new Error(["Nothing was submitted. Correct the list:", ...faults.slice(0, FAULTS_SHOWN), ...more].join("\n"));
  }
  if (assignments.size === 0) throw new Error("The list is empty. Give a student and a repository in each row.");
  return [...assignments.values()];
}
