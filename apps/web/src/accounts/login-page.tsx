import { Field } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { api } from "../api/client.ts";
import { useSetupState } from "../api/reads.ts";
import { Form } from "../ui/form.tsx";
import { AuthLayout } from "./auth-layout.tsx";
import { loadPage } from "./load-page.ts";

/** Without `next`, it leads to the address that it is shown at. */
export function LoginPage({ next }: { next?: string }): ReactNode {
  return (
    <AuthLayout title="Log in" lead="Write a bot. Outplay the class.">
      {useSetupState().needed && (
        <p className="notice">This server has no accounts yet. Open the set-up link that it printed when it started.</p>
      )}
      <Form<"email" | "password">
        submit="Log in"
        onSubmit={(values) => api.post("/api/login", { body: values }).then(() => loadPage(next))}
      >
        <Field
          label="Email"
          name="email"
          hint="Or your login name"
          inputMode="email"
          autoComplete="username"
          autoCapitalize="none"
        />
        <Field label="Password" name="password" type="password" autoComplete="current-password" />
      </Form>
      <p>
        New here? <Link href="/join">Join a course with its code</Link>. If you have forgotten your password, ask your
        instructor for a reset link.
      </p>
    </AuthLayout>
  );
}
