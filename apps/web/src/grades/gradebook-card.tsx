import type { FillPreview } from "@clanmelee/api";
import { counted } from "@clanmelee/engine/wording";
import { Card, Failure, Field, Loading, LongList, Table } from "@clanmelee/view-kit";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { request, send } from "../api/request.ts";
import { SheetField } from "../roster/sheet-field.tsx";
import { Action } from "../ui/form.tsx";
import { Select } from "../ui/select.tsx";
import { POINTS, withDecimalPoint } from "./parts.ts";

const PARTS = [
  ["total", "Total, with the bonus"],
  ["overall", "Overall, without the bonus"],
  ["correctness", "Correctness only"],
  ["bonus", "Bonus only"],
] as const;

const NOTES = {
  filled: "",
  unmatched: "not in this course",
  ambiguous: "may be someone else",
  unlinked: "link their account first",
  unmarked: "not fully marked",
  excused: "excused",
};

async function download(path: string, form: FormData): Promise<void> {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await (await send("POST", path, form)).blob());
  link.download = `filled-${(form.get("file") as File).name.replace(/\.xlsx$/i, ".csv")}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function Outcome({ preview: { rows, absent, warning } }: { preview: FillPreview }): ReactNode {
  const lines = [
    ...absent.map(({ name }) => ({ name, before: "", after: null, note: "not in the file" })),
    ...rows.map((row) => ({ ...row, note: NOTES[row.outcome] })),
  ].sort((a, b) => Number(!a.note) - Number(!b.note));
  const filled = lines.filter(({ note }) => !note).length;
  return (
    <>
      {warning && <p className="notice bad">{warning}</p>}
      <p className={filled < lines.length ? "notice" : "notice good"} role="status">
        {filled} of {counted(rows.length, "row")} will be filled.
        {absent.length > 0 && ` The file lacks ${counted(absent.length, "student")} of this course.`}
      </p>
      <LongList items={lines} label="Find in the preview" textOf={({ name, note }) => `${name} ${note}`}>
        {(shown) => (
          <Table label="Preview" className="short" columns={["Student", "Now", "Will be"]}>
            {shown.map(({ name, before, after, note }, index) => (
              <tr key={index}>
                <td>
                  <bdi>{name}</bdi>
                </td>
                <td>{before}</td>
                <td>{after ?? <span className="tag bad">{note}</span>}</td>
              </tr>
            ))}
          </Table>
        )}
      </LongList>
    </>
  );
}

function Filler({ path, form, chosenAt }: { path: string; form: FormData; chosenAt: number }): ReactNode {
  const [options, setOptions] = useState({ part: "total", column: "", outOf: "" });
  const given = { ...options, outOf: withDecimalPoint(options.outOf) };
  const query = new URLSearchParams(Object.entries(given).filter(([, value]) => value)).toString();
  const { data, error, isPending, isPlaceholderData } = useQuery({
    queryKey: [path, chosenAt, query],
    queryFn: () => request<FillPreview>("POST", `${path}/preview?${query}`, form),
    placeholderData: keepPreviousData,
  });
  // Kept, so that the choices stay when one of them is refused.
  const [columns, setColumns] = useState<FillPreview["columns"]>();
  if (data && !columns) setColumns(data.columns);
  const change = (option: keyof typeof options) => (event: { target: { value: string } }) =>
    setOptions({ ...options, [option]: event.target.value });
  const headings = columns?.map(({ heading }) => [heading, heading] as const) ?? [];
  return (
    <>
      {columns && (
        <>
          <Select
            label="Column to fill"
            options={headings.length > 1 ? [["", "Choose…"], ...headings] : headings}
            onChange={change("column")}
          />
          <Select label="With" options={PARTS} onChange={change("part")} />
          <Field
            {...POINTS}
            label="Scale to"
            hint="Optional: what full marks should come to"
            required={false}
            onChange={change("outOf")}
          />
        </>
      )}
      {isPending && <Loading>Reading the file…</Loading>}
      <Failure error={error} />
      {data?.column && <Outcome preview={data} />}
      {data?.column && !isPlaceholderData && (
        <div className="row">
          <Action primary run={() => download(`${path}?${query}`, form)}>
            Download the filled gradebook
          </Action>
        </div>
      )}
    </>
  );
}

export function GradebookCard({ tournament }: { tournament: string }): ReactNode {
  const [chosen, setChosen] = useState<{ form: FormData; chosenAt: number }>();
  return (
    <Card title="Fill your gradebook" aside="Only one column changes">
      <SheetField
        label="Gradebook file"
        hint="Export it from Canvas, Moodle or Blackboard, and import there what you get back"
        onChoose={(form) => setChosen(form && { form, chosenAt: Date.now() })}
      />
      {chosen && <Filler key={chosen.chosenAt} path={`/tournaments/${tournament}/gradebook`} {...chosen} />}
    </Card>
  );
}
