import type { FillPreview, RequestOf } from "@clanmelee/client";
import { Card, Checkbox, Failure, faultOfNumber, Loading, NumberField, numberIn } from "@clanmelee/view-kit";
import { useState, type ReactNode } from "react";
import { api } from "../api/client.ts";
import { SheetField, type ChosenSheet } from "../roster/sheet-field.tsx";
import { usePreview } from "../roster/use-preview.ts";
import { Action } from "../ui/form.tsx";
import { withLabels } from "../ui/labels.ts";
import { Select } from "../ui/select.tsx";
import { GradebookPreview } from "./gradebook-preview.tsx";
import { POINTS } from "./parts.ts";

const PARTS = [
  ["total", "Total, with the bonus"],
  ["overall", "Overall, without the bonus"],
  ["correctness", "Correctness only"],
  ["bonus", "Bonus only"],
] as const;

const SCALE_LABEL = "Scale to";

/** Headings are trimmed, so this cannot clash with one. */
const NEW_COLUMN = " new";

/** An empty text leaves the choice to the server. */
type Choices = Record<"column" | "outOf" | "hold" | "bonus", string> & { part: (typeof PARTS)[number][0] };

type FillRequest = RequestOf<"post", "/api/tournaments/{id}/gradebook">;

function queryOf({ column, part, outOf, hold, bonus }: Choices): FillRequest["query"] {
  const ownColumn = bonus === NEW_COLUMN ? { addBonusColumn: "true" } : { bonusColumn: bonus || undefined };
  return {
    column: column || undefined,
    part,
    outOf: faultOfNumber(outOf, POINTS) ? undefined : (numberIn(outOf) ?? undefined),
    hold: hold || undefined,
    ...(part === "total" && ownColumn),
  };
}

async function download(request: FillRequest): Promise<void> {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await api.download("post", "/api/tournaments/{id}/gradebook", request));
  link.download = `filled-${request.form.file.name.replace(/\.xlsx$/i, ".csv")}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

interface FieldsProps {
  preview: FillPreview;
  choices: Choices;
  onChange: (choices: Choices) => void;
}

function ChoiceFields({ preview: { platform, columns, column, hold }, choices, onChange }: FieldsProps): ReactNode {
  const change = (choice: keyof Choices) => (event: { target: { value: string } }) =>
    onChange({ ...choices, [choice]: event.target.value });
  const headings = columns.map(({ heading }) => [heading, heading] as const);
  const placesOfBonus = [
    ["", "The same column"] as const,
    ...(platform === "Blackboard" ? [] : [[NEW_COLUMN, "A new column"] as const]),
    ...headings.filter(([heading]) => heading !== column || heading === choices.bonus),
  ];
  return (
    <>
      <Select
        label="Column to fill"
        value={choices.column || (column ?? "")}
        options={choices.column || column ? headings : [["", "Choose…"], ...headings]}
        onChange={change("column")}
      />
      <Select label="With" options={PARTS} onChange={change("part")} />
      {choices.part === "total" && (
        <Select
          label="The bonus goes into"
          value={choices.bonus}
          required={false}
          options={placesOfBonus}
          onChange={change("bonus")}
        />
      )}
      {choices.part === "total" && choices.bonus === NEW_COLUMN && platform === "Moodle" && (
        <p className="muted">
          In Moodle's import, map the new column to "New grade item". Then set that item to count as extra credit.
        </p>
      )}
      <NumberField
        {...POINTS}
        label={SCALE_LABEL}
        hint="Optional: what full marks should come to"
        required={false}
        onChange={change("outOf")}
      />
      <Checkbox
        label="Hold marks at the maximum"
        checked={choices.hold ? choices.hold === "true" : hold}
        onChange={({ target }) => onChange({ ...choices, hold: String(target.checked) })}
      />
    </>
  );
}

function GradebookFiller({ tournament, sheet }: { tournament: string; sheet: ChosenSheet }): ReactNode {
  const [choices, setChoices] = useState<Choices>({ column: "", part: "total", outOf: "", hold: "", bonus: "" });
  const request = { path: { id: tournament }, query: queryOf(choices), form: { file: sheet.file } };
  const {
    data,
    error: refusal,
    isCurrent,
  } = usePreview(sheet, request.query, () => api.post("/api/tournaments/{id}/gradebook/preview", request));
  const fault = faultOfNumber(choices.outOf, POINTS);
  const error = fault
    ? new Error(`${SCALE_LABEL}: ${fault}`)
    : withLabels(refusal, (path) => (path.includes("outOf") ? SCALE_LABEL : undefined));
  return (
    <>
      {data && <ChoiceFields preview={data} choices={choices} onChange={setChoices} />}
      {!data && !error && <Loading>Reading the file…</Loading>}
      <Failure error={error} />
      {data?.column && !error && <GradebookPreview preview={data} part={choices.part} />}
      {data?.column && isCurrent && !error && (
        <div className="row">
          <Action primary run={() => download(request)}>
            Download the filled gradebook
          </Action>
        </div>
      )}
    </>
  );
}

export function GradebookCard({ tournament }: { tournament: string }): ReactNode {
  const [sheet, setSheet] = useState<ChosenSheet>();
  return (
    <Card title="Fill your gradebook" aside="Only the columns that you choose change">
      <SheetField
        label="Gradebook file"
        hint="Export it from Canvas, Moodle or Blackboard, and import there what you get back"
        onChoose={setSheet}
      />
      {sheet && <GradebookFiller key={sheet.chosenAt} tournament={tournament} sheet={sheet} />}
    </Card>
  );
}
