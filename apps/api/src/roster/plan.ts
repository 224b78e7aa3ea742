import type { Membership } from "@clanmelee/store";
import { Refusal } from "../http/problems.ts";
import { areStrangers, Directory } from "../sheets/directory.ts";
import { PERSON_FIELDS, type Listed, type Person } from "../sheets/people.ts";
import { badRow } from "../sheets/sheet.ts";

export type RosterEntry = Membership & Person;

/** What an import would do. */
export interface Plan {
  added: Person[];
  updated: { before: RosterEntry; after: RosterEntry }[];
  unchanged: number;
  /** On the roster, but not in the file. */
  missing: RosterEntry[];
}

/** Some platforms list a student once for each section. */
function withoutRepeats(listed: Listed[]): Listed[] {
  const seen = new Directory<Person & { number: number }>();
  return listed.filter(({ row: { number }, person }) => {
    const [earlier] = seen.find(person);
    if (!earlier) seen.add({ ...person, number });
    else if (PERSON_FIELDS.some((field) => field !== "section" && earlier[field] !== person[field])) {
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

export function planImport(roster: RosterEntry[], listed: Listed[]): Plan {
  if (listed.length === 0) throw new Refusal(400, "The file has headings, but no students below them.");
  const directory = new Directory(roster);
  const rowOf = new Map<RosterEntry, number>();
  const plan: Omit<Plan, "missing"> = { added: [], updated: [], unchanged: 0 };
  for (const { row, person } of withoutRepeats(listed)) {
    const [before, other] = directory.find(person);
    if (!before) {
      plan.added.push(person);
      continue;
    }
    if (other) {
      throw badRow(
        row.number,
        `It fits both "${before.name}" and "${other.name}" on the roster. Correct the row, or remove one of them.`,
      );
    }
    if (rowOf.has(before)) {
      throw badRow(
        row.number,
        `It fits "${before.name}" on the roster, as row ${rowOf.get(before)} does. Correct one of them.`,
      );
    }
    if (areStrangers(before, person)) {
      throw badRow(
        row.number,
        `It has the email, login or ID of "${before.name}" on the roster, but another name and other details. ` +
          "Correct the row. If it is the same student, import the new name first, with the old details.",
      );
    }
    rowOf.set(before, row.number);
    const after = updatedWith(before, person);
    if (PERSON_FIELDS.every((field) => after[field] === before[field])) plan.unchanged++;
    else plan.updated.push({ before, after });
  }
  return { ...plan, missing: roster.filter((entry) => entry.role === "student" && !rowOf.has(entry)) };
}
