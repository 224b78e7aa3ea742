import { createContext, use, type Context, type SyntheticEvent } from "react";

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** What was typed or ticked, by the fields' keys. A field that is not in it shows its default. */
export type Typed = Partial<Record<string, string | boolean>>;

interface KeptInput {
  typed: Typed;
  onEdit: (control: Control) => void;
}

/**
 * A form that keeps its input provides this. Its named fields then show what was typed, and until then they follow
 * their `defaultValue` or `defaultChecked` as it changes.
 */
export const TypedInput: Context<KeptInput | null> = createContext<KeptInput | null>(null);

/** Checkboxes can share a name, so the key of one that has a value includes it. */
export const keyOf = ({ type, name, value }: { type?: string; name?: string; value?: unknown }): string =>
  type === "checkbox" && typeof value === "string" && value !== "on" ? `${name}.${value}` : (name ?? "");

export const useTyped = (key: string): Typed[string] => use(TypedInput)?.typed[key];

interface TextProps {
  name?: string;
  type?: string;
  value?: unknown;
  defaultValue?: string | number | readonly string[];
}

interface KeptText {
  value?: TextProps["defaultValue"];
  defaultValue?: undefined;
  onChange?: (event: SyntheticEvent<Control>) => void;
}

/** The props that tie a text field or a select to its form's input. Passwords are never kept. */
export function useKeptText({ name, type, value, defaultValue = "" }: TextProps): KeptText {
  const input = use(TypedInput);
  if (!input || !name || value !== undefined || type === "password" || type === "file") return {};
  return {
    value: (input.typed[name] as string | undefined) ?? defaultValue,
    defaultValue: undefined,
    onChange: ({ currentTarget }) => input.onEdit(currentTarget),
  };
}
