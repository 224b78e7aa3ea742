import { Field } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { Heading } from "../ui/heading.tsx";

/** The frame of the pages that let someone in. */
export function AuthLayout({ title, lead, children }: { title: string; lead: string; children: ReactNode }): ReactNode {
  return (
    <div className="narrow stack">
      <Heading title={title} above={lead} />
      <div className="card">{children}</div>
    </div>
  );
}

export function NewPasswordField({ label, name }: { label: string; name: string }): ReactNode {
  return (
    <Field
      label={label}
      name={name}
      type="password"
      autoComplete="new-password"
      minLength={8}
      hint="At least 8 characters"
    />
  );
}

export function NewAccountFields(): ReactNode {
  return (
    <>
      <Field label="Name" name="name" autoComplete="name" maxLength={200} />
      <Field label="Email" name="email" type="email" autoComplete="email" />
      <NewPasswordField label="Password" name="password" />
    </>
  );
}
