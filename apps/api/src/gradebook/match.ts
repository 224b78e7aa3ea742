import type { Grade } from "../grades/schemas.ts";
import { describeDoubt, Directory } from "../sheets/directory.ts";
import { isRepeat, type Listed, type Person } from "../sheets/people.ts";

/** By what the roster says, or else by what the account says. */
export type Student = Person & { id: string; onRoster: boolean; grade: Grade };

export interface MatchedRow extends Listed {
  student: Student | null;
  /** Why a row that resembles a student has none. */
  doubt: string | null;
  /** The student's work lies in an account that is not linked to their roster entry. */
  isUnlinked: boolean;
}

/** Two people's rows can both fit a student of whom the roster knows little. Then neither gets the mark. */
function withoutContested(rows: MatchedRow[]): MatchedRow[] {
  const rivalOf = new Map<MatchedRow, MatchedRow>();
  for (const [student, group] of Map.groupBy(rows, ({ student }) => student)) {
    const other = student && group.find(({ person }) => !isRepeat(person, group[0]!.person));
    if (other) for (const one of group) rivalOf.set(one, one === other ? group[0]! : other);
  }
  return rows.map((one) => {
    const rival = rivalOf.get(one);
    if (!rival) return one;
    return { ...one, student: null, doubt: `It fits "${one.student!.name}", as row ${rival.row.number} does.` };
  });
}

export function matchRows(listed: Listed[], students: Student[]): MatchedRow[] {
  const roster = new Directory(students.filter(({ onRoster }) => onRoster));
  const accounts = new Directory(students.filter(({ onRoster }) => !onRoster));
  const hasWorkElsewhere = (person: Person): boolean =>
    accounts.find(person).candidates.some(({ grade }) => grade.submission);
  const rows = listed.map(({ row, person }): MatchedRow => {
    const onRoster = roster.find(person);
    // Anyone can join under any email, so such an account never stands in for someone on the roster.
    const { match, candidates } = onRoster.candidates.length > 0 ? onRoster : accounts.find(person);
    return {
      row,
      person,
      student: match ?? null,
      doubt: !match && candidates.length > 0 ? describeDoubt(person, candidates) : null,
      isUnlinked: onRoster.match !== undefined && [person, onRoster.match].some(hasWorkElsewhere),
    };
  });
  return withoutContested(rows);
}
