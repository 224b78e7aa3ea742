import type { Enrolment } from "@clanmelee/store";

/** What tells a person from a namesake. */
export type Identifiers = Partial<Pick<Enrolment, "email" | "login" | "studentNumber" | "canvasId">>;

const KINDS = ["email", "login", "student number", "Canvas ID"] as const;

type Kind = (typeof KINDS)[number];

/** An identifier in the form in which it is compared. */
export type Key = `${Kind} ${string}`;

/** A spreadsheet drops the zeros that a number starts with, but leaves them in anything else. */
const comparable = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^0+(?=\d+$)/, "");

/** One platform's login is often another's email, so the text decides which of the two it is, and not the column. */
const kindOfAccount = (text: string | null | undefined): Kind => (text?.includes("@") ? "email" : "login");

export function keysOf({ email, login, studentNumber, canvasId }: Identifiers): Set<Key> {
  const given = [
    [kindOfAccount(email), email],
    [kindOfAccount(login), login],
    ["student number", studentNumber],
    ["Canvas ID", canvasId],
  ] as const;
  return new Set(given.flatMap(([kind, text]): Key[] => (text ? [`${kind} ${comparable(text)}`] : [])));
}

const kindsAmong = (keys: Set<Key>): Kind[] =>
  KINDS.filter((kind) => keys.values().some((key) => key.startsWith(kind)));

export const sharedKinds = (one: Identifiers, other: Identifiers): Kind[] =>
  kindsAmong(keysOf(one).intersection(keysOf(other)));

/** The kinds of which each has an identifier that the other lacks. What only one of them gives is no conflict. */
export function conflictingKinds(one: Identifiers, other: Identifiers): Kind[] {
  const [ours, theirs] = [keysOf(one), keysOf(other)];
  const onlyTheirs = kindsAmong(theirs.difference(ours));
  return kindsAmong(ours.difference(theirs)).filter((kind) => onlyTheirs.includes(kind));
}
