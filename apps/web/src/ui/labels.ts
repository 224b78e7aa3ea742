import { ApiError } from "@clanmelee/client";
import type { Control } from "@clanmelee/view-kit";

/** The field for a value, given its path, such as `settings.limits.memoryMb`. The innermost name that fits decides. */
export function fieldAt(form: HTMLFormElement, path: string[]): Control | undefined {
  const fields = [...form.querySelectorAll<Control>("[name]")];
  return path.map((key) => fields.find(({ name }) => name.split(".")[0] === key)).findLast(Boolean);
}

/** One of several boxes that make a value together goes by the legend of them all. */
export function labelOf(field: Control | undefined): string | undefined {
  const isOneOfMany = field?.matches(":is([type=checkbox], [type=radio]):is([value]:not([value='']), [name*='.'])");
  return (isOneOfMany ? field!.closest("fieldset")?.querySelector("legend") : field?.labels?.[0])?.textContent;
}

/** Heads what is wrong with each refused field with the name that the user knows it by. */
export function withLabels(error: Error | null, labelAt: (path: string[]) => string | undefined): Error | null {
  if (!(error instanceof ApiError)) return error;
  const labelled = error.errors.map(({ path, detail }) => ({ label: labelAt(path.split(".")), detail }));
  if (!labelled.some(({ label }) => label)) return error;
  return new Error(labelled.map(({ label, detail }) => (label ? `${label}: ${detail}` : detail)).join("\n"));
}
