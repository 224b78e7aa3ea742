import { Field } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { api } from "../api/client.ts";
import { useSetupState } from "../api/reads.ts";
import { Form } from "../ui/form.tsx";
import { AuthLayout } from "./auth-layout.tsx";
import { loadPage } from "./load-page.ts";

interface Props {
  /** Without it, the page leads to the address that it is shown at. */
  next?: string;
  notice?: string;
  /** Takes the place of loading the next page. */
  onLoggedIn?: () => unknown;
}

export function LoginPage({ next, notice, onLoggedIn = () => loadPage(next) }: Props): ReactNode {
  return (
    <AuthLayout title="Log in" lead="Write a bot. Outplay the class.">
      {useSetupState().needed && (
        <p className="notice">This server has no accounts yet. Open the set-up link that it printed when it started.</p>
      )}
      {notice && (
        <p className="notice" role="alert">
          {notice}
        </p>
      )}
      <Form<"email" | "password">
        submit="Log in"
        onSubmit={(values) => api.post("/api/login", { body: values }).then(onLoggedIn)}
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
