import type { ComponentProps, ReactNode } from "react";
import { Field } from "./field.tsx";

interface NumberRules {
  /** How many decimals it may have. By default none. */
  decimals?: number;
  min?: number;
  max?: number;
}

/** A thousand in one country, and one in another. A stored number never ends in a decimal 0, so none is refused. */
export const AMBIGUOUS_NUMBER: string = String.raw`[1-9]\d{0,2}(,\d{3}|\.\d\d0)`;

/** Reads what a `NumberField` has let through. Null if it is empty. */
export const numberIn = (text: string = ""): number | null => (text.trim() ? Number(text.replace(",", ".")) : null);

export function faultOfNumber(given: string, { decimals = 0, min = 0, max }: NumberRules): string | undefined {
  const text = given.trim();
  if (text === "") return given ? "Give a number." : undefined;
  if (new RegExp(`^${AMBIGUOUS_NUMBER}$`).test(text)) {
    return `${text} can be read in two ways. Write thousands without a separator, as in 1500.`;
  }
  const digits = /^(?:\d+|\d*[.,](\d+))$/.exec(text);
  if (decimals === 0 && (!digits || digits[1])) return "Give a whole number, in digits only.";
  if (!digits) return "Give a number, such as 17.5 or 17,5.";
  if ((digits[1] ?? "").length > decimals) return `Give at most ${decimals} decimals.`;
  if (numberIn(text)! < min) return `Give at least ${min}.`;
  return max !== undefined && numberIn(text)! > max ? `Give at most ${max}.` : undefined;
}

/** Read it with `numberIn`. A browser's own number field drops a typed comma in English, which makes 15 of 1,5. */
export function NumberField({ decimals, min, max, ...field }: NumberRules & ComponentProps<typeof Field>): ReactNode {
  return (
    <Field
      inputMode={decimals ? "decimal" : "numeric"}
      autoComplete="off"
      validate={(text) => faultOfNumber(text, { decimals, min, max })}
      {...field}
    />
  );
}
