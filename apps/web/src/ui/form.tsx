import { Failure, type Values } from "@clanmelee/view-kit";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";

/** `Name` lists the fields that `onSubmit` reads. */
interface Props<Name extends string> {
  submit: string;
  /** Shown after it has succeeded. */
  done?: string;
  /** Asked first, for what is hard to undo. */
  question?: (values: Values<Name>) => string | undefined;
  onSubmit: (values: Values<Name>, form: FormData) => Promise<unknown>;
  children?: ReactNode;
}

/** The server names a refused value by its path, such as `limits.memoryMb`. People know it by its field's label. */
function withLabels(message: string, form: HTMLFormElement): string {
  return message.replaceAll(/(?<=^|\. )[\w.]+(?=: )/g, (path) => {
    const fields = path.split(".").map((name) => form.querySelector<HTMLInputElement>(`[name="${name}"]`));
    return fields.findLast((field) => field?.labels?.length)?.labels![0]!.textContent ?? path;
  });
}

export function Form<Name extends string>({ submit, done, question, onSubmit, children }: Props<Name>): ReactNode {
  const sending = useMutation({
    async mutationFn(form: HTMLFormElement) {
      const data = new FormData(form);
      await onSubmit(Object.fromEntries(data) as Values<Name>, data).catch((error: Error) => {
        throw new Error(withLabels(error.message, form));
      });
    },
  });
  return (
    <form
      onChange={() => sending.isSuccess && sending.reset()}
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        if (sending.isPending) return;
        const asked = question?.(Object.fromEntries(new FormData(form)) as Values<Name>);
        if (!asked || confirm(asked)) sending.mutate(form);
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
