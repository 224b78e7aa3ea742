import { Checkbox, type Values } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { Redirect, useSearchParams } from "wouter";
import { api } from "../api/client.ts";
import { useSetupState } from "../api/reads.ts";
import { Form } from "../ui/form.tsx";
import { AuthLayout, NewAccountFields } from "./auth-layout.tsx";
import { loadPage } from "./load-page.ts";

export function SetupPage(): ReactNode {
  const token = useSearchParams()[0].get("token");
  if (!useSetupState().needed || !token) return <Redirect href="/" replace />;

  async function setUp({ example, ...account }: Values<"name" | "email" | "password" | "example">): Promise<void> {
    const body = { ...account, token: token!, example: Boolean(example) };
    const { tournamentId } = await api.post("/api/setup", { body });
    await loadPage(tournamentId ? `/tournaments/${tournamentId}` : "/");
  }

  return (
    <AuthLayout title="Create the first instructor" lead="Welcome to your server">
      <Form submit="Create account" onSubmit={setUp}>
        <NewAccountFields />
        <Checkbox label="Play an example tournament now" name="example" defaultChecked />
      </Form>
    </AuthLayout>
  );
}
