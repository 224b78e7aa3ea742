import { Field, type Values } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { useSearchParams } from "wouter";
import { api } from "../api/client.ts";
import { useAccount } from "../api/reads.ts";
import { Form } from "../ui/form.tsx";
import { AuthLayout, NewAccountFields } from "./auth-layout.tsx";
import { loadPage } from "./load-page.ts";

async function join(values: Values<"code">): Promise<void> {
  const { courseId } = await api.post("/api/join", { body: values });
  await loadPage(`/courses/${courseId}`);
}

export function JoinPage(): ReactNode {
  const account = useAccount();
  const [search] = useSearchParams();
  return (
    <AuthLayout
      title="Join a course"
      lead={account ? `As ${account.name}` : "This also makes your account, unless you have one"}
    >
      <Form submit="Join" onSubmit={join}>
        <Field
          label="Join code"
          name="code"
          hint="Your instructor has it"
          autoComplete="off"
          defaultValue={search.get("code") ?? ""}
        />
        {!account && <NewAccountFields />}
      </Form>
    </AuthLayout>
  );
}
