import { useSuspenseQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useSearchParams } from "wouter";
import { api } from "../api/client.ts";
import { Form } from "../ui/form.tsx";
import { AuthLayout, NewPasswordField } from "./auth-layout.tsx";
import { loadPage } from "./load-page.ts";

export function ResetPage(): ReactNode {
  const token = useSearchParams()[0].get("token") || "missing";
  const { data: account } = useSuspenseQuery({
    queryKey: ["reset", token],
    queryFn: () => api.post("/api/reset/preview", { body: { token } }),
  });
  return (
    <AuthLayout
      title="Choose a new password"
      lead={`For ${account.email ?? account.login}. This logs its other devices out`}
    >
      <Form<"password">
        submit="Set password"
        onSubmit={(values) => api.post("/api/reset", { body: { ...values, token } }).then(() => loadPage("/"))}
      >
        <NewPasswordField label="New password" name="password" />
      </Form>
    </AuthLayout>
  );
}
