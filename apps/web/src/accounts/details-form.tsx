import type { Group } from "@clanmelee/messages";
import { Field, useTyped } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { EditForm } from "../ui/edit-form.tsx";

interface Props {
  account: { id: string; name: string; email: string | null };
  save: (body: { name?: string; email?: string; password?: string; seen: Group }) => Promise<unknown>;
  /** The account's owner must give their password with a new email. */
  isOwn: boolean;
}

function PasswordForNewEmail({ email }: { email: string }): ReactNode {
  if ((useTyped("email") ?? email) === email) return null;
  return <Field label="Your password" name="password" type="password" autoComplete="current-password" />;
}

export function DetailsForm({ account: { id, name, email }, save, isOwn }: Props): ReactNode {
  return (
    <EditForm<Pick<Props["account"], "name" | "email">, "name" | "email">
      name={`account/${id}`}
      submit="Save"
      stored={{ name, email }}
      read={(values) => ({ name: values.name, email: values.email || null })}
      save={({ changes, seen, values: { password } }) =>
        save({ name: changes.name, email: changes.email ?? undefined, password, seen })
      }
    >
      <Field
        label="Name"
        name="name"
        autoComplete={isOwn ? "name" : "off"}
        maxLength={200}
        hint="Where a course's roster has a name, its staff see that one"
        defaultValue={name}
      />
      <Field
        label="Email"
        name="email"
        type="email"
        autoComplete={isOwn ? "email" : "off"}
        required={email !== null}
        defaultValue={email ?? ""}
      />
      {isOwn && <PasswordForNewEmail email={email ?? ""} />}
    </EditForm>
  );
}
