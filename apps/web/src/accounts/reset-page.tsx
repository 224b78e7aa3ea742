import type { ReactNode } from "react";
import { useSearchParams } from "wouter";
import { api } from "../api/client.ts";
import { Form } from "../ui/form.tsx";
import { Gate, NewPasswordField } from "./gate.tsx";
import { startOver } from "./start-over.ts";

export function ResetPage(): ReactNode {
  const token = useSearchParams()[0].get("token") || "missing";
  return (
    <Gate title="Choose a new password" lead="This logs your other devices out">
      <Form<"password">
        submit="Set password"
        onSubmit={(values) => api.post("/api/reset", { body: { ...values, token } }).then(() => startOver("/"))}
      >
        <NewPasswordField label="New password" name="password" />
      </Form>
    </Gate>
  );
}
