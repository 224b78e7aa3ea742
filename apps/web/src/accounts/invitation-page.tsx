import type { InvitedView } from "@clanmelee/client";
import { Field, type Values } from "@clanmelee/view-kit";
import { useSuspenseQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useSearchParams } from "wouter";
import { api } from "../api/client.ts";
import { useAccount } from "../api/reads.ts";
import { Action, Form } from "../ui/form.tsx";
import { AuthLayout, NewPasswordField } from "./auth-layout.tsx";
import { loadPage } from "./load-page.ts";

function NewAccount({ invited: { email, login } }: { invited: InvitedView }): ReactNode {
  return (
    <>
      <Field
        label={login ? "Email (optional)" : "Email"}
        name="email"
        type="email"
        autoComplete="username"
        defaultValue={email ?? ""}
        required={!login}
        hint={login ? `You log in with it, or as ${login}` : "You log in with it"}
      />
      <NewPasswordField label="Password" name="password" />
      <p className="muted">Choose a password. If you have an account here already, give its email and password.</p>
    </>
  );
}

export function InvitationPage(): ReactNode {
  const token = useSearchParams()[0].get("token") || "missing";
  const account = useAccount();
  const { data: invited } = useSuspenseQuery({
    queryKey: ["invitation", token],
    queryFn: () => api.post("/api/invitation/preview", { body: { token } }),
  });

  async function accept({ email, password }: Values<"email" | "password">): Promise<void> {
    const body = { token, password, email: email || undefined };
    const { courseId } = await api.post("/api/invitation", { body });
    await loadPage(`/courses/${courseId}`);
  }

  return (
    <AuthLayout title={`Join ${invited.course}`} lead={`An invitation for ${invited.name}`}>
      <Form submit="Accept the invitation" onSubmit={accept}>
        {account ? (
          <p>
            You are logged in as <b>{account.email ?? account.login}</b>. That account will take this place in the
            course.
          </p>
        ) : (
          <NewAccount invited={invited} />
        )}
      </Form>
      {account && (
        <div className="row">
          <Action run={() => api.post("/api/logout").then(() => loadPage())}>That is not me: log out</Action>
        </div>
      )}
    </AuthLayout>
  );
}
