import { Card, Field } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { api } from "../api/client.ts";
import { useAccount } from "../api/reads.ts";
import { hasDrafts, removeDrafts } from "../ui/drafts.ts";
import { Action, Form } from "../ui/form.tsx";
import { Heading } from "../ui/heading.tsx";
import { DetailsForm } from "./details-form.tsx";
import { NewPasswordField } from "./auth-layout.tsx";
import { loadPage } from "./load-page.ts";

const UNSAVED = "You have typed something in this browser that is not saved, such as marks. Logging out discards it.";

async function logOut(accountId: string): Promise<void> {
  if (hasDrafts(accountId) && !confirm(UNSAVED)) return;
  await api.post("/api/logout");
  removeDrafts();
  await loadPage("/login");
}

export function AccountPage(): ReactNode {
  const account = useAccount();
  return (
    account && (
      <div className="narrow stack">
        <Heading title={account.name} above={`You log in as ${account.loginNames.join(" or ")}`}>
          {account.isAdministrator && (
            <Link href="/accounts" className="button">
              Manage all accounts
            </Link>
          )}
          <Action run={() => logOut(account.id)}>Log out</Action>
        </Heading>
        <Card title="Your name and email">
          <DetailsForm account={account} isOwn save={(body) => api.patch("/api/me", { body })} />
        </Card>
        <Card title="Change your password">
          <Form<"password" | "newPassword">
            submit="Change password"
            done="Changed. Other devices are logged out."
            onSubmit={(values) => api.post("/api/me/password", { body: values })}
          >
            <Field label="Present password" name="password" type="password" autoComplete="current-password" />
            <NewPasswordField label="New password" name="newPassword" />
          </Form>
        </Card>
        {account.mayCreateCourses && (
          <Card title="Let a colleague create courses">
            <Form<"email">
              submit="Allow"
              done="Allowed."
              onSubmit={(values) => api.post("/api/course-creators", { body: values })}
            >
              <Field
                label="Their email or login"
                name="email"
                autoComplete="off"
                hint="They get an account by joining any course"
              />
            </Form>
          </Card>
        )}
      </div>
    )
  );
}
