import { use, useId, type ComponentProps, type ReactNode } from "react";
import { keyOf, TypedInput, useKeptText } from "./typed-input.ts";

interface FieldProps extends ComponentProps<"input"> {
  label: string;
  hint?: string;
  /** Says what is wrong with a text. The form is not sent until it returns nothing. */
  validate?: (text: string) => string | undefined;
}

export function Field({ label, hint, validate, ...input }: FieldProps): ReactNode {
  const id = useId();
  const kept = useKeptText(input);
  const check = (element: HTMLInputElement | null): void => element?.setCustomValidity(validate?.(element.value) ?? "");
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        ref={check}
        required
        aria-describedby={hint && `${id}-hint`}
        {...input}
        {...kept}
        onChange={input.onChange ?? kept.onChange}
        // React reports no change when a text is replaced by the same one, but that is an edit too.
        onInput={(event) => {
          check(event.currentTarget);
          kept.onChange?.(event);
          input.onInput?.(event);
        }}
      />
      {hint && (
        <small id={`${id}-hint`} className="muted">
          {hint}
        </small>
      )}
    </div>
  );
}

export function TextArea({ label, ...area }: { label: string } & ComponentProps<"textarea">): ReactNode {
  const id = useId();
  const kept = useKeptText(area);
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <textarea id={id} {...area} {...kept} onInput={kept.onChange} />
    </div>
  );
}

export function Checkbox({ label, ...given }: { label: string } & ComponentProps<"input">): ReactNode {
  const form = use(TypedInput);
  const input: ComponentProps<"input"> = { type: "checkbox", ...given };
  if (form && given.name && given.checked === undefined) {
    const typed = form.typed[keyOf(input)];
    input.checked = typeof typed === "string" ? typed === given.value : (typed ?? given.defaultChecked ?? false);
    input.defaultChecked = undefined;
    input.onChange = (event) => {
      form.onEdit(event.currentTarget);
      given.onChange?.(event);
    };
  }
  return (
    <label className="check">
      <input {...input} />
      {label}
    </label>
  );
}

/** A form's text, by the names of its fields. */
export type Values<Name extends string = string> = Record<Name, string>;
