import { withLocalTimes, type Group } from "@clanmelee/messages";
import type { Control } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { leavesOf } from "./edits.ts";
import { fieldAt, labelOf } from "./labels.ts";

interface Props {
  present: Group;
  form: HTMLFormElement;
  onKeepMine: () => void;
  onKeepTheirs: () => void;
}

/** A choice is shown by the text of its option or its box. */
function describe(value: unknown, field: Control | undefined): string {
  const choices = [
    ...(field?.form?.querySelectorAll<HTMLInputElement>("[value]:is(option, [type=checkbox], [type=radio])") ?? []),
  ];
  const textOf = (item: unknown): string => {
    const choice = choices.find(
      (one) => one.value === item && one.closest("[name]")?.getAttribute("name") === field?.name,
    );
    return (choice?.labels?.[0] ?? choice)?.textContent ?? withLocalTimes(String(item));
  };
  return [value ?? []].flat().map(textOf).join(", ") || "none";
}

export function ConflictNotice({ present, form, onKeepMine, onKeepTheirs }: Props): ReactNode {
  return (
    <div className="notice bad stack" role="alert">
      <p>Someone else changed this while you were editing, so your changes are not saved yet. It now has:</p>
      {leavesOf(present).map(({ path, value }) => {
        const field = fieldAt(form, path);
        const label = labelOf(field);
        return (
          <p key={path.join(".")}>
            {label && <b>{label}: </b>}
            <bdi>{describe(value, field)}</bdi>
          </p>
        );
      })}
      <div className="row">
        <button type="button" onClick={onKeepTheirs}>
          Keep theirs
        </button>
        <button type="button" onClick={onKeepMine}>
          Replace it with mine
        </button>
      </div>
    </div>
  );
}
