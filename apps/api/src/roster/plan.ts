import { keptIdOf, type Enrolment } from "@clanmelee/store";
import { HttpError } from "../http/problems.ts";
import { describeDoubt, Directory } from "../sheets/directory.ts";
import { isRepeat, PERSON_FIELDS, type Listed, type Person } from "../sheets/people.ts";
import { badRow } from "../sheets/sheet.ts";
import type { ImportOptions, ImportSummary } from "./schemas.ts";

export type RosterEntry = Enrolment & Person;

type Conflict = ImportSummary["conflicts"][number];
type Answers = Pick<ImportOptions, "same" | "different">;

/** What an import would do. */
export interface Plan {
  added: Person[];
  updated: { before: RosterEntry; after: RosterEntry }[];
  unchanged: number;
  /** On the roster, but not in the file. */
  missing: RosterEntry[];
  conflicts: Conflict[];
}

/** Within one file nothing has dropped zeros from only some numbers, so 0004 and 4 may be two people. */
const isWrittenAlike = (one: Person, other: Person): boolean =>
  (["studentNumber", "canvasId"] as const).some((field) => one[field] !== null && one[field] === other[field]) ||
  [one.email, one.login].some((text) => text !== null && [other.email, other.login].includes(text));

function withoutRepeats(listed: Listed[]): Listed[] {
  const seen = new Directory<Person & { number: number }>();
  return listed.filter(({ row: { number }, person }) => {
    const { match, candidates } = seen.find(person);
    const earlier = match ?? candidates.find((other) => isWrittenAlike(person, other));
    if (!earlier) seen.add({ ...person, number });
    else if (!isRepeat(earlier, person)) {
      throw badRow(
        number,
        `"${person.name}" has the email, login or ID of row ${earlier.number}. Correct one of them.`,
      );
    }
    return !earlier;
  });
}

/** What the file leaves out stays, so that one platform's export can add to another's. */
const updatedWith = (entry: RosterEntry, person: Person): RosterEntry => ({
  ...entry,
  ...Object.fromEntries(PERSON_FIELDS.map((field) => [field, person[field] ?? entry[field]])),
});

/** A row's number counts before "all". */
function answerFor(row: number, answers: Answers): Conflict["answer"] {
  for (const wanted of [String(row), "all"]) {
    const given = (["same", "different"] as const).filter((answer) => answers[answer]?.split(",").includes(wanted));
    if (given.length > 1) throw badRow(row, 'Both "same" and "different" include it. Take it out of one.');
    if (given[0]) return given[0];
  }
  return null;
}

export function planImport(roster: RosterEntry[], listed: Listed[], answers: Answers): Plan {
  if (listed.length === 0) throw new HttpError(400, "The file has headings, but no students below them.");
  const directory = new Directory(roster.filter(({ mergedIntoId }) => !mergedIntoId));
  const merged = new Directory(roster.filter(({ mergedIntoId }) => mergedIntoId));
  const rowOf = new Map<RosterEntry, number>();
  const inQuestion = new Set<RosterEntry>();
  const plan: Omit<Plan, "missing"> = { added: [], updated: [], unchanged: 0, conflicts: [] };

  function update(before: RosterEntry, { row, person }: Listed): void {
    if (rowOf.has(before)) {
      throw badRow(
        row.number,
        `It fits "${before.name}" on the roster, as row ${rowOf.get(before)} does. Correct one of them.`,
      );
    }
    rowOf.set(before, row.number);
    const after = updatedWith(before, person);
    if (PERSON_FIELDS.every((field) => after[field] === before[field])) plan.unchanged++;
    else plan.updated.push({ before, after });
  }

  function settleConflict(candidates: RosterEntry[], { row, person }: Listed): void {
    const reason = describeDoubt(person, candidates);
    if (candidates.length > 1) throw badRow(row.number, `${reason} Correct the row, or remove one of them.`);
    const [entry, answer] = [candidates[0]!, answerFor(row.number, answers)];
    plan.conflicts.push({ ...person, row: row.number, entry, reason, answer });
    if (answer === "same") update(entry, { row, person });
    else if (answer === "different") plan.added.push(person);
    else inQuestion.add(entry);
  }

  for (const one of withoutRepeats(listed)) {
    const { match: present, candidates } = directory.find(one.person);
    const match = present ?? merged.find(one.person).match;
    if (match) update(match, one);
    else if (candidates.length > 0) settleConflict(candidates, one);
    else plan.added.push(one.person);
  }
  // A row for an entry that has been merged stands for the one that was kept.
  const listedIds = new Set([...rowOf.keys(), ...inQuestion].map(keptIdOf));
  const missing = roster.filter(
    ({ id, role, mergedIntoId }) => role === "student" && !mergedIntoId && !listedIds.has(id),
  );
  return { ...plan, missing };
}

/** Only staff can know whether a student's details have changed, or somebody else has the same number. */
export function requireAnswers({ conflicts }: Plan): void {
  const open = conflicts.find(({ answer }) => answer === null);
  if (!open) return;
  const remedy = "Correct the row, or say whether it is the same student.";
  throw badRow(open.row, `${open.reason} ${remedy}`).about("querystring.same");
}
