import { Field } from "@clanmelee/view-kit";
import { useState, type ReactNode } from "react";
import { Form } from "../ui/form.tsx";

interface Props {
  account: { name: string; email: string | null };
  save: (changes: { name?: string; email?: string; password?: string }) => Promise<unknown>;
  /** The account's owner must give their password with a new email. */
  isOwn: boolean;
}

/** Only what was edited here is sent, so that a form which was left open undoes nobody's change. */
export function DetailsForm({ account, save, isOwn }: Props): ReactNode {
  const [edits, setEdits] = useState<{ name?: string; email?: string }>({});
  const hasNewEmail = edits.email !== undefined && edits.email !== (account.email ?? "");
  return (
    <Form<"password">
      submit="Save"
      done="Saved."
      onSubmit={async ({ password }) => {
        await save({ name: edits.name, ...(hasNewEmail && { email: edits.email, password }) });
        setEdits({});
      }}
    >
      <Field
        label="Name"
        name="name"
        autoComplete={isOwn ? "name" : "off"}
        maxLength={200}
        hint="Where a course's roster has a name, its staff see that one"
        value={edits.name ?? account.name}
        onChange={({ target }) => setEdits({ ...edits, name: target.value })}
      />
      <Field
        label="Email"
        name="email"
        type="email"
        autoComplete={isOwn ? "email" : "off"}
        required={account.email !== null}
        value={edits.email ?? account.email ?? ""}
        onChange={({ target }) => setEdits({ ...edits, email: target.value })}
      />
      {isOwn && hasNewEmail && (
        <Field label="Your password" name="password" type="password" autoComplete="current-password" />
      )}
    </Form>
  );
}
