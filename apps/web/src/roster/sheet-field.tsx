import { Field } from "@clanmelee/view-kit";
import type { ReactNode } from "react";

interface Props {
  label: string;
  hint: string;
  /** Gets the file as a form that can be sent. */
  onChoose: (form: FormData | undefined) => void;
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
        if (!file) return;
        const form = new FormData();
        form.set("file", file);
        onChoose(form);
      }}
    />
  );
}
