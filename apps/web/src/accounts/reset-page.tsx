import type { ReactNode } from "react";
import { useSearchParams } from "wouter";
import { request } from "../api/request.ts";
import { Form } from "../ui/form.tsx";
import { Gate, NewPasswordField } from "./gate.tsx";
import { startOver } from "./start-over.ts";

export function ResetPage(): ReactNode {
  const token = useSearchParams()[0].get("token") || "missing";
  return (
    <Gate title="Choose a new password" lead="This logs your other devices out">
      <Form
        submit="Set password"
        onSubmit={(values) => request("POST", "/reset", { ...values, token }).then(() => startOver("/"))}
      >
        <NewPasswordField label="New password" name="password" />
      </Form>
    </Gate>
  );
}
