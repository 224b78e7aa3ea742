import { Failure, keyOf, TypedInput, type Control, type Values } from "@clanmelee/view-kit";
import { useState, type MouseEvent, type ReactNode } from "react";
import type { Draft } from "./drafts.ts";
import { fieldAt, labelOf, withLabels } from "./labels.ts";
import { useSending } from "./use-sending.ts";

/** `Name` lists the fields that `onSubmit` reads. */
export interface FormProps<Name extends string> {
  submit: string;
  /** Shown after it has succeeded. */
  done?: string;
  /** Asked first, for what is hard to undo. */
  question?: (values: Values<Name>) => string | undefined;
  onSubmit: (values: Values<Name>, form: FormData) => Promise<unknown>;
  /** Keeps the input until it has been sent. */
  draft?: Draft;
  /** Called after the draft has taken an edit. */
  onEdit?: (control: Control) => void;
  /** Takes the place of an error's message, unless it returns nothing. */
  renderFailure?: (error: Error, form: HTMLFormElement, dismiss: () => void) => ReactNode;
  children?: ReactNode;
}

export const valuesOf = <Name extends string>(data: FormData): Values<Name> => Object.fromEntries(data) as Values<Name>;

/** The first click may be answered before the second comes, and the button may do the opposite by then. */
const isRepeatedClick = ({ detail }: MouseEvent): boolean => detail > 1;

/** A form that asks the server to do something. `EditForm` is for values that are stored already. */
export function Form<Name extends string>(props: FormProps<Name>): ReactNode {
  const { submit, done, question, onSubmit, draft, onEdit, renderFailure, children } = props;
  const sending = useSending();
  const [form, setForm] = useState<HTMLFormElement | null>(null);
  const { error } = sending;

  function send(data: FormData): void {
    const sent = draft?.read().typed;
    sending.start({
      question: question?.(valuesOf(data)),
      run: () => onSubmit(valuesOf(data), data),
      onDone() {
        // What was typed while the request was under way has not been sent.
        if (draft?.read().typed === sent) draft?.discard();
      },
    });
  }

  function edit(control: Control): void {
    const value = control.type === "checkbox" ? (control as HTMLInputElement).checked : control.value;
    draft!.change({ typed: { ...draft!.read().typed, [keyOf(control)]: value } });
    onEdit?.(control);
  }

  return (
    <form
      ref={setForm}
      data-unsaved={draft && !draft.isEmpty ? "" : undefined}
      onChange={() => sending.isSuccess && sending.reset()}
      onReset={(event) => {
        event.preventDefault();
        draft?.discard();
        sending.reset();
      }}
      onSubmit={(event) => {
        event.preventDefault();
        send(new FormData(event.currentTarget));
      }}
    >
      <TypedInput value={draft ? { typed: draft.typed, onEdit: edit } : null}>{children}</TypedInput>
      {error &&
        form &&
        (renderFailure?.(error, form, sending.reset) ?? (
          <Failure error={withLabels(error, (path) => labelOf(fieldAt(form, path)))} />
        ))}
      <div className="row">
        <button
          className="primary"
          aria-disabled={sending.isPending}
          onClick={(event) => isRepeatedClick(event) && event.preventDefault()}
        >
          {submit}
        </button>
        <span role="status">{sending.isSuccess && (draft?.isEmpty ?? true) && done}</span>
        {draft && !draft.isEmpty && !sending.isPending && (
          <>
            <span className="muted">Not saved yet</span>
            <button type="reset" className="link">
              Discard
            </button>
          </>
        )}
      </div>
    </form>
  );
}

interface ActionProps {
  run: () => Promise<unknown>;
  /** Asked first, for what cannot be undone. */
  question?: string;
  primary?: boolean;
  children: ReactNode;
}

/** A button that changes something on the server. */
export function Action({ run, question, primary, children }: ActionProps): ReactNode {
  const { start, isPending, error } = useSending();
  return (
    <>
      <button
        type="button"
        className={primary ? "primary" : undefined}
        aria-disabled={isPending}
        onClick={(event) => !isRepeatedClick(event) && start({ question, run })}
      >
        {children}
      </button>
      <Failure error={error} />
    </>
  );
}
