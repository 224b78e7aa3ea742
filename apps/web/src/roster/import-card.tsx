import type { CourseView, ImportSummary } from "@clanmelee/client";
import { counted, formatCount } from "@clanmelee/engine/wording";
import { Card, Checkbox, Failure, Loading, LongList, ROWS_IN_A_PREVIEW, Table } from "@clanmelee/view-kit";
import { useState, type ReactNode } from "react";
import { api } from "../api/client.ts";
import { Action } from "../ui/form.tsx";
import { Conflicts, NO_ANSWERS, queryOf, type Answers } from "./conflicts.tsx";
import { detailsOf, PersonCell } from "./person.tsx";
import { SheetField, type ChosenSheet } from "./sheet-field.tsx";
import { usePreview } from "./use-preview.ts";

interface Choices {
  removeMissing: boolean;
  answers: Answers;
}

const LABELS = { added: "new", updated: "updated", removed: "will be removed", missing: "not in the file, stays" };

const tally = (summary: ImportSummary): string =>
  (["added", "updated", "unchanged", "removed"] as const)
    .filter((key) => summary[key] > 0)
    .map((key) => `${formatCount(summary[key])} ${key}`)
    .join(", ") || "no change";

function Changes({ changes }: Pick<ImportSummary, "changes">): ReactNode {
  return (
    <LongList
      items={changes}
      label="Find in the preview"
      firstShown={ROWS_IN_A_PREVIEW}
      textOf={(one) => `${one.name} ${detailsOf(one)}`}
    >
      {(shown) => (
        <Table label="Preview" columns={["Student", "Change"]}>
          {shown.map((one, index) => (
            <tr key={index}>
              <PersonCell person={one} />
              <td>
                <span className={one.change === "removed" ? "tag bad" : "tag"}>{LABELS[one.change]}</span>
                {one.before && (
                  <p className="muted">
                    Was <span dir="auto">{one.before.name}</span>, {detailsOf(one.before)}
                  </p>
                )}
              </td>
            </tr>
          ))}
        </Table>
      )}
    </LongList>
  );
}

interface PreviewProps {
  course: CourseView;
  sheet: ChosenSheet;
  onImported: (summary: ImportSummary) => void;
}

function Preview({ course, sheet, onImported }: PreviewProps): ReactNode {
  const [choices, setChoices] = useState<Choices>({ removeMissing: false, answers: NO_ANSWERS });
  const query = { removeMissing: String(choices.removeMissing), ...queryOf(choices.answers) };
  const request = { path: { id: course.id }, query, form: { file: sheet.file } };
  const { data, error, isCurrent } = usePreview(sheet, query, () =>
    api.post("/api/courses/{id}/roster/preview", request),
  );
  const open = data?.conflicts.filter(({ answer }) => answer === null).length ?? 0;
  return (
    <>
      {!data && !error && <Loading>Reading the file…</Loading>}
      {data && data.conflicts.length > 0 && (
        <Conflicts
          conflicts={data.conflicts}
          answers={choices.answers}
          onChange={(answers) => setChoices({ ...choices, answers })}
        />
      )}
      <Failure error={error} />
      {data && !error && (
        <>
          <p className="notice" role="status">
            Not imported yet. {open > 0 ? `Answer for ${counted(open, "row")} above. The others` : "This"} would give{" "}
            {tally(data)}.
          </p>
          <Changes changes={data.changes} />
          {course.role === "instructor" &&
            data.changes.some(({ change }) => change === "missing" || change === "removed") && (
              <Checkbox
                label="Remove the students who are not in the file, unless they have submissions or marks"
                checked={choices.removeMissing}
                onChange={({ target }) => setChoices({ ...choices, removeMissing: target.checked })}
              />
            )}
          {isCurrent && open === 0 && (
            <div className="row">
              <Action primary run={async () => onImported(await api.post("/api/courses/{id}/roster", request))}>
                Import {counted(data.added + data.updated + data.unchanged, "student")}
              </Action>
            </div>
          )}
        </>
      )}
    </>
  );
}

export function ImportCard({ course }: { course: CourseView }): ReactNode {
  const [sheet, setSheet] = useState<ChosenSheet>();
  const [imported, setImported] = useState<ImportSummary>();

  function show(chosen: ChosenSheet | undefined, summary?: ImportSummary): void {
    setSheet(chosen);
    setImported(summary);
  }

  return (
    <Card title="Import a roster" aside="You see a preview first">
      <SheetField
        label="Roster file"
        hint="An export from Canvas, Moodle or Blackboard, or any list with names and emails or logins: CSV, tab-separated or xlsx"
        onChoose={show}
      />
      {sheet && (
        <Preview
          key={sheet.chosenAt}
          course={course}
          sheet={sheet}
          onImported={(summary) => show(undefined, summary)}
        />
      )}
      {imported && (
        <p className="notice good" role="status">
          Imported: {tally(imported)}.
        </p>
      )}
    </Card>
  );
}
