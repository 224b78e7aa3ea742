import { plainHeading } from "../sheets/columns.ts";
import type { Sheet } from "../sheets/sheet.ts";
import { asTyped, plainColumns, type Platform } from "./platform.ts";

// Moodle translates every heading. These patterns have the languages of ../sheets/columns.ts.
const REAL = / ?\((real|punkte|brut|echt)\)$/i;
const OTHER_DISPLAY =
  / ?\((percentage|prozent(satz)?|pourcentage|porcentaje|porcentagem|letter|lettre|letra|noten?|feedback)\)$/i;
const TOTAL = /^(total|summe für) |(total|gesamt|totaal)$/i;
/** Such as "Assignment:". An activity is no total, whatever it is called. */
const ACTIVITY = /^\p{L}+( \p{L}+)? ?:/u;
const EMAIL_HEADING = /^(emailadd?res(s|se)?|adressedecourriel|direccióndecorreo|endereçodeemail)$/;

function takesPoints(heading: string): boolean {
  const item = asTyped(heading).replace(REAL, "");
  return REAL.test(asTyped(heading)) && (ACTIVITY.test(item) || !TOTAL.test(item));
}

const namesDisplays = ({ headings }: Sheet): boolean =>
  headings.map(asTyped).some((heading) => REAL.test(heading) || OTHER_DISPLAY.test(heading));

const hasMoodlesFields = ({ columns: { firstName, lastName, email }, headings }: Sheet): boolean =>
  firstName !== undefined &&
  lastName !== undefined &&
  email !== undefined &&
  EMAIL_HEADING.test(plainHeading(headings[email]!));

export const moodle: Platform = {
  name: "Moodle",
  recognises: (sheet) => hasMoodlesFields(sheet) || sheet.headings.some((heading) => REAL.test(asTyped(heading))),
  // Its import lets any heading stand for an item, so a file with headings of the instructor's own is fine too.
  gradeColumns: (sheet) =>
    namesDisplays(sheet) ? plainColumns(sheet).filter(({ heading }) => takesPoints(heading)) : plainColumns(sheet),
  columnAdvice:
    'Moodle imports marks only as points and never into totals, so export with the display type "Real". If a manual item has "total" in its name, rename it.',
  takesExtraCredit: false,
  // A comma is understood only in some of its languages, and never in a new item.
  takesDecimalCommas: false,
  blankOfNewColumn: () => "-",
};
