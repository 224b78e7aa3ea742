import { conflictingKinds, keysOf, sharedKinds, type Identifiers, type Key } from "./identifiers.ts";
import { isOtherName, tidy } from "./people.ts";

type Named = Identifiers & { name: string };
type Sought = Identifiers & { name?: string };

interface Found<Entry> {
  /** The same person, if that is beyond doubt. */
  match: Entry | undefined;
  /** All who might be meant, with the match among them. */
  candidates: Entry[];
}

const comparableName = (name: string): string => tidy(name).toLowerCase().replaceAll("’", "'");

/** Lists number their people differently, so where only a number is shared, the names must agree too. */
function differences(person: Sought, entry: Named): string[] {
  const conflicts = conflictingKinds(person, entry);
  if (conflicts.length > 0 || person.name === undefined) return conflicts;
  const sharesAccount = sharedKinds(person, entry).some((kind) => kind === "email" || kind === "login");
  return !sharesAccount && isOtherName(person.name, entry.name) ? ["name"] : [];
}

const agrees = (person: Sought, entry: Named): boolean => differences(person, entry).length === 0;

function append<Group, Entry>(groups: Map<Group, Entry[]>, group: Group, entry: Entry): void {
  if (!groups.has(group)) groups.set(group, []);
  groups.get(group)!.push(entry);
}

/** The one rule by which rosters, gradebooks, repository lists and accounts are matched with a course's students. */
export class Directory<Entry extends Named> {
  readonly #byKey = new Map<Key, Entry[]>();
  readonly #byName = new Map<string, Entry[]>();

  constructor(entries: Entry[] = []) {
    for (const entry of entries) this.add(entry);
  }

  add(entry: Entry): void {
    for (const key of keysOf(entry)) append(this.#byKey, key, entry);
    append(this.#byName, comparableName(entry.name), entry);
  }

  /**
   * A match shares an identifier with the person and conflicts in none. Nobody else does so too, and none of the person's
   * identifiers is known only as somebody else's. Logins are given out again.
   */
  find(person: Sought): Found<Entry> {
    const holders = Array.from(keysOf(person), (key) => this.#byKey.get(key) ?? []);
    const candidates = [...new Set(holders.flat())];
    const [match, rival] = candidates.filter((entry) => agrees(person, entry));
    const isCertain = match && !rival && holders.every((entries) => entries.length === 0 || entries.includes(match));
    return { match: isCertain ? match : undefined, candidates };
  }

  /** For someone whom no identifier finds. A match has a name that is unique, and conflicts in no identifier. */
  findByName(person: Named): Found<Entry> {
    const candidates = this.#byName.get(comparableName(person.name)) ?? [];
    return { match: candidates.length === 1 && agrees(person, candidates[0]!) ? candidates[0] : undefined, candidates };
  }
}

/** Why a row that has candidates has no match. */
export function describeDoubt(person: Sought, [first, second]: Named[]): string {
  if (second) return `It fits both "${first!.name}" and "${second.name}".`;
  const shared = sharedKinds(person, first!).join(" and ") || "name";
  return `It has the ${shared} of "${first!.name}", but another ${differences(person, first!).join(" and ")}.`;
}
