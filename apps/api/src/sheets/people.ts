import type { Enrolment } from "@clanmelee/store";
import { line } from "../http/fields.ts";
import { columnsIn, plainHeading, type Column } from "./columns.ts";
import { badRow, isUnreadable, NOT_UTF_8, type Row, type Sheet } from "./sheet.ts";

export const PERSON_FIELDS = ["name", "email", "login", "studentNumber", "canvasId", "section"] as const;

export type Person = Pick<Enrolment, (typeof PERSON_FIELDS)[number]> & { name: string };

export interface Listed {
  row: Row;
  person: Person;
}

/** Some platforms list a student once for each section. */
export const isRepeat = (one: Person, other: Person): boolean =>
  PERSON_FIELDS.every((field) => field === "section" || one[field] === other[field]);

const oneLine = line(254);
const PLAIN_EMAIL = /^[^\s@<>,;:"()]+@[^\s@<>,;:"()]+$/;
const CANVAS_EXTRAS = /^(points possible|student, test|test student)$/i;
/** Canvas translates its test student's name, but the login is always a SHA-1 hash. */
const CANVAS_TEST_LOGIN = /^[\da-f]{40}$/;
/** Typed, or left by a look-up that failed. All who lack an identifier would share it. */
const PLACEHOLDER = /^(#?[nN]\/[aA]|#[\p{Lu}/0]+[!?]|#NV|NaN|[\p{Pd}?]+)$/u;
const ROUNDED_NUMBER = /^\d([.,]\d+)?E\+\d+$/i;

/** Pasted text brings odd spaces and invisible marks along. */
export const tidy = (cell: string): string =>
  cell
    .replaceAll(/[\u200B\u00AD\uFEFF\p{Bidi_Control}]/gu, "")
    .replaceAll(/[\p{Zs}\t]+/gu, " ")
    .trim()
    .normalize();

function cellOf({ columns, headings }: Sheet, { number, cells }: Row, column: Column): string | null {
  const index = columns[column];
  const text = index === undefined ? "" : tidy(cells[index] ?? "");
  if (text === "") return null;
  if (isUnreadable(text)) {
    throw badRow(number, `"${text.slice(0, 80)}" has a letter that cannot be read. ${NOT_UTF_8}`);
  }
  if (oneLine.safeParse(text).success) return text;
  throw badRow(
    number,
    `"${headings[index!]}" is too long, or has a line break or a control character. Retype it, and look for a stray quotation mark.`,
  );
}

/** The identifier in a tidy cell, if it holds one. Tools that take an ID for a number add a decimal place. */
export const asIdentifier = (text: string | null | undefined): string | null =>
  !text || PLACEHOLDER.test(text) ? null : text.replace(/^mailto:/i, "").replace(/^(\d+)\.0$/, "$1");

function identifierOf(sheet: Sheet, row: Row, column: Column): string | null {
  const text = asIdentifier(cellOf(sheet, row, column));
  if (text !== null && ROUNDED_NUMBER.test(text)) {
    throw badRow(
      row.number,
      `"${text}" is an ID that a spreadsheet has rounded. Use the file as it was exported, or format the column as text and enter the IDs again.`,
    );
  }
  return text;
}

/** Lists that were pasted below one another each bring their headings. */
function repeatsHeadings({ columns, headings }: Sheet, { number, cells }: Row): boolean {
  if (!columnsIn(Object.values(columns).map((index) => cells[index] ?? ""))) return false;
  if (headings.every((heading, index) => plainHeading(heading) === plainHeading(cells[index] ?? ""))) return true;
  throw badRow(number, "It has other headings than the list above it. Save each list as a file of its own.");
}

/** Ng, Zoe without quotation marks pushes the later cells along. The one that falls off the end may be empty. */
function overflows({ columns, headings }: Sheet, { cells }: Row): boolean {
  const isNameSplit = columns.name !== undefined && /^ \p{L}/u.test(cells[columns.name + 1] ?? "");
  return cells.slice(headings.length).some((extra) => isNameSplit || extra.trim() !== "");
}

const wordsOf = (name: string): Set<string> => new Set(name.toLowerCase().match(/[\p{L}\p{M}\d]+/gu));

/** One name may leave out words of the other, and have them in any order. */
export function isOtherName(one: string, other: string): boolean {
  const [ours, theirs] = [wordsOf(one), wordsOf(other)];
  return !ours.isSubsetOf(theirs) && !theirs.isSubsetOf(ours);
}

/** "John Ng" holds "John", but neither "Johnson" nor "John" does. */
function holds(whole: string, part: string | null): boolean {
  return part === null || (whole !== part && wordsOf(whole).isSupersetOf(wordsOf(part)));
}

/** Canvas writes "King, Martin, Jr.". */
const firstNameFirst = (name: string): string => name.replace(/^([^,]+), ([^,]+)/, "$2 $1");

/** Undefined for a row that holds no student, as Canvas has above and below the class. */
function personIn(sheet: Sheet, row: Row): Person | undefined {
  const cell = (column: Column): string | null => cellOf(sheet, row, column);
  const id = (column: Column): string | null => identifierOf(sheet, row, column);
  const isCanvas = sheet.columns.canvasId !== undefined;
  const [first, last, whole] = [cell("firstName"), cell("lastName"), cell("name")];
  // Beside a column of first names only, "Name" is the rest.
  const given = sheet.columns.lastName === undefined ? [first, whole] : [first ?? whole, last];
  const name = whole && holds(whole, first ?? last) ? whole : given.filter(Boolean).join(" ");
  const person = {
    name: isCanvas && whole ? firstNameFirst(name) : name,
    email: id("email")?.toLowerCase() ?? null,
    login: id("login")?.toLowerCase() ?? null,
    studentNumber: id("studentNumber"),
    canvasId: id("canvasId"),
    section: cell("section"),
  };
  const isKnown = Boolean(person.email ?? person.login ?? person.canvasId);
  if (!name && !isKnown && !person.studentNumber) return undefined;
  const isExtra = CANVAS_EXTRAS.test(name) || CANVAS_TEST_LOGIN.test(person.login ?? "");
  if (isCanvas && !person.studentNumber && isExtra) return undefined;

  if (overflows(sheet, row)) {
    throw badRow(row.number, "It has more cells than there are headings. Put a name with a comma in quotation marks.");
  }
  if (!name) throw badRow(row.number, "The name is missing. Fill it in, or delete the row.");
  if (!isKnown) throw badRow(row.number, `"${name}" has neither an email nor a login. Fill one in, or delete the row.`);
  if (person.email && !PLAIN_EMAIL.test(person.email)) {
    throw badRow(row.number, `"${person.email}" is no email address. Give one like ada@example.edu.`);
  }
  return person;
}

export function peopleIn(sheet: Sheet): Listed[] {
  return sheet.rows.flatMap((row) => {
    const person = repeatsHeadings(sheet, row) ? undefined : personIn(sheet, row);
    return person ? { row, person } : [];
  });
}
