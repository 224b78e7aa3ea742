import type { CourseView, ImportSummary } from "@clanmelee/api";
import { counted, formatCount } from "@clanmelee/engine/wording";
import { Card, Check, Failure, Loading, LongList, Table } from "@clanmelee/view-kit";
import { useMutation } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { request } from "../api/request.ts";
import { Action } from "../ui/form.tsx";
import { detailsOf, PersonCell } from "./person.tsx";
import { SheetField } from "./sheet-field.tsx";

interface Order {
  form: FormData;
  removeMissing: boolean;
}

const LABELS = { added: "new", updated: "updated", removed: "will be removed", missing: "not in the file, stays" };

const tally = (summary: ImportSummary): string =>
  (["added", "updated", "unchanged", "removed"] as const)
    .filter((key) => summary[key] > 0)
    .map((key) => `${formatCount(summary[key])} ${key}`)
    .join(", ") || "no change";

function Changes({ changes }: Pick<ImportSummary, "changes">): ReactNode {
  return (
    <LongList items={changes} label="Find in the preview" textOf={(one) => `${one.name} ${detailsOf(one)}`}>
      {(shown) => (
        <Table label="Preview" className="short" columns={["Student", "Change"]}>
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

export function ImportCard({ course }: { course: CourseView }): ReactNode {
  const send = (path: string, { form, removeMissing }: Order): Promise<ImportSummary> =>
    request("POST", `/courses/${course.id}/${path}?removeMissing=${removeMissing}`, form);
  const preview = useMutation({ mutationFn: (order: Order) => send("roster/preview", order) });
  const [imported, setImported] = useState<ImportSummary>();

  function choose(form: FormData | undefined): void {
    setImported(undefined);
    if (form) preview.mutate({ form, removeMissing: false });
    else preview.reset();
  }

  async function confirmImport(order: Order): Promise<void> {
    setImported(await send("roster", order));
    preview.reset();
  }

  return (
    <Card title="Import a roster" aside="You see a preview first">
      <SheetField
        label="Roster file"
        hint="An export from Canvas, Moodle or Blackboard, or any list with names and emails or logins: CSV, tab-separated or xlsx"
        onChoose={choose}
      />
      {preview.isPending && <Loading>Reading the file…</Loading>}
      <Failure error={preview.error} />
      {preview.isSuccess && (
        <>
          <p className="notice" role="status">
            Not imported yet. This would give {tally(preview.data)}.
          </p>
          <Changes changes={preview.data.changes} />
          {course.role === "instructor" &&
            preview.data.changes.some(({ change }) => change === "missing" || change === "removed") && (
              <Check
                label="Remove the students who are not in the file, unless they have submissions or marks"
                checked={preview.variables.removeMissing}
                onChange={({ target }) => preview.mutate({ ...preview.variables, removeMissing: target.checked })}
              />
            )}
          <div className="row">
            <Action primary run={() => confirmImport(preview.variables)}>
              Import {counted(preview.data.added + preview.data.updated + preview.data.unchanged, "student")}
            </Action>
          </div>
        </>
      )}
      {imported && (
        <p className="notice good" role="status">
          Imported: {tally(imported)}.
        </p>
      )}
    </Card>
  );
}
