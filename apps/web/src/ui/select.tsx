import { useKeptText } from "@clanmelee/view-kit";
import { useId, type ComponentProps, type ReactNode } from "react";

interface Props extends ComponentProps<"select"> {
  label: string;
  options: readonly (readonly [value: string, text: string])[];
}

export function Select({ label, options, ...select }: Props): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select id={id} required {...select} {...useKeptText(select)}>
        {options.map(([value, text], index) => (
          <option key={index} value={value}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}
