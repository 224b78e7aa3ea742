import { Field } from "@clanmelee/view-kit";
import type { ReactNode } from "react";

export interface ChosenSheet {
  file: File;
  /** Tells it from an earlier file of the same name. */
  chosenAt: number;
}

interface Props {
  label: string;
  hint: string;
  onChoose: (sheet: ChosenSheet | undefined) => void;
}

export function SheetField({ label, hint, onChoose }: Props): ReactNode {
  return (
    <Field
      label={label}
      hint={hint}
      type="file"
      accept=".csv,.tsv,.txt,.xls,.xlsx"
      // A file that was corrected has the same name, and choosing it again would not count as a change.
      onClick={({ currentTarget }) => {
        currentTarget.value = "";
        onChoose(undefined);
      }}
      onChange={({ target }) => {
        const [file] = target.files ?? [];
        if (file) onChoose({ file, chosenAt: Date.now() });
      }}
    />
  );
}
