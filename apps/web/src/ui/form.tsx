import { Failure, type Values } from "@clanmelee/view-kit";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";

interface Props {
  submit: string;
  /** Shown after it has succeeded. */
  done?: string;
  onSubmit: (values: Values, form: FormData) => Promise<unknown>;
  children?: ReactNode;
}

export function Form({ submit, done, onSubmit, children }: Props): ReactNode {
  const sending = useMutation({ mutationFn: (form: FormData) => onSubmit(Object.fromEntries(form) as Values, form) });
  return (
    <form
      onChange={() => sending.isSuccess && sending.reset()}
      onSubmit={(event) => {
        event.preventDefault();
        if (!sending.isPending) sending.mutate(new FormData(event.currentTarget));
      }}
    >
      {children}
      <Failure error={sending.error} />
      <div className="row">
        <button className="primary" aria-disabled={sending.isPending}>
          {submit}
        </button>
        <span role="status">{sending.isSuccess && done}</span>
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
  const { mutate, isPending, error } = useMutation({ mutationFn: run });
  return (
    <>
      <button
        type="button"
        className={primary ? "primary" : undefined}
        aria-disabled={isPending}
        onClick={() => !isPending && (!question || confirm(question)) && mutate()}
      >
        {children}
      </button>
      <Failure error={error} />
    </>
  );
}
