import { wordsOf, type Person } from "./people.ts";

type Identifiers = Partial<Pick<Person, "email" | "login" | "studentNumber" | "canvasId">>;

/** One platform's login is often another's email, and a spreadsheet drops the zeros that a number starts with. */
function keysByKind({ email, login, studentNumber, canvasId }: Identifiers): (string | null | undefined)[] {
  return [
    email && `account ${email}`,
    login && `account ${login}`,
    studentNumber && `student ${studentNumber.toLowerCase().replace(/^0+/, "")}`,
    canvasId && `canvas ${canvasId}`,
  ];
}

const keysOf = (person: Identifiers): string[] => keysByKind(person).filter((key) => typeof key === "string");

/** For two who share an identifier. Lists number their people differently, and logins are given out again. */
export function areStrangers(one: Person, other: Person): boolean {
  const keys = keysByKind(other);
  const disagree = keysByKind(one).some((key, kind) => key && keys[kind] && key !== keys[kind]);
  return disagree && wordsOf(one.name).isDisjointFrom(wordsOf(other.name));
}

/** Finds people by any of their identifiers, and never by name. */
export class Directory<Entry extends Identifiers> {
  readonly #byKey = new Map<string, Entry>();

  constructor(entries: Entry[] = []) {
    for (const entry of entries) this.add(entry);
  }

  add(entry: Entry): void {
    for (const key of keysOf(entry)) this.#byKey.set(key, entry);
  }

  /** More than one means that the identifiers contradict each other. */
  find(person: Identifiers): Entry[] {
    return [...new Set(keysOf(person).flatMap((key) => this.#byKey.get(key) ?? []))];
  }
}
