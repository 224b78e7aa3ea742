import type { ImportSummary } from "@clanmelee/client";
import { counted } from "@clanmelee/engine/wording";
import { LongList } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { Select } from "../ui/select.tsx";
import { detailsOf } from "./person.tsx";

type Answer = "same" | "different";

/** By the row's number. The answer for "all" holds for the rows that have none of their own. */
export type Answers = Record<string, Answer>;

export const NO_ANSWERS: Answers = {};

export function queryOf({ all, ...byRow }: Answers): Partial<Record<Answer, string>> {
  const groups = Map.groupBy(Object.keys(byRow), (row) => byRow[row]!);
  const lists = Object.fromEntries(Array.from(groups, ([answer, rows]) => [answer, rows.join()]));
  return all ? { ...lists, [all]: "all" } : lists;
}

const CHOICES = [
  ["same", "The same student: replace the roster's details"],
  ["different", "Somebody else: add to the roster"],
] as const;

interface Props extends Pick<ImportSummary, "conflicts"> {
  answers: Answers;
  onChange: (answers: Answers) => void;
}

export function Conflicts({ conflicts, answers, onChange }: Props): ReactNode {
  const choice = (key: string, label: string, answer: Answer | undefined): ReactNode => (
    <Select
      label={label}
      value={answer ?? ""}
      options={answer ? CHOICES : [["", "Choose…"], ...CHOICES]}
      onChange={({ target }) => onChange({ ...answers, [key]: target.value as Answer })}
    />
  );
  return (
    <>
      <p className="notice bad">
        The file and the roster disagree in {counted(conflicts.length, "row")}. A row that you call the same student
        takes over that student's work and marks.
      </p>
      {conflicts.length > 1 && choice("all", "Unless you choose otherwise below, each is", answers.all)}
      <LongList items={conflicts} label="Find a row that disagrees" textOf={(one) => `${one.name} ${detailsOf(one)}`}>
        {(shown) =>
          shown.map(({ row, entry, reason, ...person }) => (
            <div key={row} className="stack">
              <p>
                Row {row}: <bdi>{person.name}</bdi> ({detailsOf(person)}). {reason}{" "}
                <span className="muted">The roster has {detailsOf(entry)}.</span>
              </p>
              {choice(String(row), `Row ${row} is`, answers[row] ?? answers.all)}
            </div>
          ))
        }
      </LongList>
    </>
  );
}
