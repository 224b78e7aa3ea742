import type { FillPreview } from "@clanmelee/client";
import { counted } from "@clanmelee/engine/wording";
import { describePerson } from "@clanmelee/messages";
import { LongList, ROWS_IN_A_PREVIEW, Table } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { detailsOf, PersonCell } from "../roster/person.tsx";

type Row = FillPreview["rows"][number];
type Absent = FillPreview["absent"][number];

const NOTES: Record<Exclude<Row["outcome"], "filled">, string> = {
  unmatched: "not in this course",
  ambiguous: "may be someone else",
  unlinked: "link their account first",
  unmarked: "not fully marked",
  excused: "excused",
  unassigned: "N/A in Canvas",
};

const NO_ROW = "no row matches";
const NAMES_SHOWN = 10;

function namesOf(people: Row[]): string {
  const names = people.slice(0, NAMES_SHOWN).map(describePerson);
  return names.join("; ") + (people.length > NAMES_SHOWN ? `, and ${people.length - NAMES_SHOWN} more` : "");
}

/** What is worth a second look in a row. */
function notesOn({ outcome, heldFrom, hasOtherName, bonus }: Row): string[] {
  if (outcome !== "filled") return [NOTES[outcome]];
  return [
    ...(heldFrom ? [`held, from ${heldFrom}`] : []),
    ...(hasOtherName ? ["another name"] : []),
    ...(bonus?.after === null ? [`the bonus stays ${bonus.before}`] : []),
  ];
}

interface Props {
  preview: FillPreview;
  /** Which mark is filled in. */
  part: string;
}

function Notices({ preview: { rows, absent, warning, platform, fullMarks }, part }: Props): ReactNode {
  const filled = rows.filter(({ outcome }) => outcome === "filled");
  const held = rows.filter(({ heldFrom }) => heldFrom);
  const has = (wanted: Row["outcome"]): boolean => rows.some(({ outcome }) => outcome === wanted);
  return (
    <>
      {warning && <p className="notice bad">{warning}</p>}
      <p className={filled.length < rows.length || absent.length > 0 ? "notice" : "notice good"} role="status">
        {filled.length} of {counted(rows.length, "row")} will be filled.
        {absent.length > 0 && ` No row matches ${counted(absent.length, "student")} of this course.`}
        {has("ambiguous") && " If a student's details have changed, import this file as the roster first."}
        {has("unassigned") && " Canvas drops a mark where it wrote N/A: assign the work to them, and export again."}
      </p>
      {held.length > 0 && (
        <p className="notice">
          {counted(held.length, "mark")} will be held at {fullMarks}: {namesOf(held)}.
          {part === "total" && !held[0]!.bonus && " To keep a bonus whole, give it a column of its own."}
        </p>
      )}
      {platform === "Moodle" && part !== "bonus" && (
        <p className="muted">
          Moodle refuses the whole file for one mark above the item's maximum, which its export does not state. If that
          is not {fullMarks}, give it under Scale to.
        </p>
      )}
    </>
  );
}

function RowLine({ row }: { row: Row }): ReactNode {
  const { student, doubt, before, after, bonus } = row;
  return (
    <tr>
      <PersonCell person={row} />
      <td>{before}</td>
      <td>
        {after}
        {bonus?.after && ` + ${bonus.after}`}{" "}
        {notesOn(row).map((note) => (
          <span key={note} className="tag bad">
            {note}
          </span>
        ))}
      </td>
      {student ? <PersonCell person={student} /> : <td className="muted">Nobody. {doubt}</td>}
    </tr>
  );
}

function AbsentLine({ student }: { student: Absent }): ReactNode {
  return (
    <tr>
      <td className="muted">None</td>
      <td />
      <td>
        <span className="tag bad">{NO_ROW}</span>
      </td>
      <PersonCell person={student} />
    </tr>
  );
}

const isRow = (line: Row | Absent): line is Row => "row" in line;

const textOf = (line: Row | Absent): string =>
  [line.name, detailsOf(line), ...(isRow(line) ? [line.student?.name, ...notesOn(line)] : [NO_ROW])].join(" ");

export function GradebookPreview({ preview, part }: Props): ReactNode {
  const rows = preview.rows.toSorted((a, b) => Number(notesOn(b).length > 0) - Number(notesOn(a).length > 0));
  return (
    <>
      <Notices preview={preview} part={part} />
      <LongList
        items={[...preview.absent, ...rows]}
        label="Find in the preview"
        textOf={textOf}
        firstShown={ROWS_IN_A_PREVIEW}
      >
        {(shown) => (
          <Table label="Preview" columns={["Row in the file", "Now", "Will be", "Student here"]}>
            {shown.map((line, index) =>
              isRow(line) ? <RowLine key={index} row={line} /> : <AbsentLine key={index} student={line} />,
            )}
          </Table>
        )}
      </LongList>
    </>
  );
}
