import { Field } from "@clanmelee/view-kit";
import type { ReactNode } from "react";

/** It selects itself for copying, since a page served without HTTPS may not write to the clipboard. */
export function ShareLink({ label, hint, path }: { label: string; hint: string; path: string }): ReactNode {
  return (
    <Field
      label={label}
      hint={hint}
      readOnly
      value={new URL(path, location.origin).href}
      onFocus={(event) => event.target.select()}
    />
  );
}
