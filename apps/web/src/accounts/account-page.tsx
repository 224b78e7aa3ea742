import { Card, Field } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { useAccount } from "../api/reads.ts";
import { request } from "../api/request.ts";
import { Action, Form } from "../ui/form.tsx";
import { Heading } from "../ui/heading.tsx";
import { NewPasswordField } from "./gate.tsx";
import { startOver } from "./start-over.ts";

export function AccountPage(): ReactNode {
  const account = useAccount();
  return (
    account && (
      <div className="narrow stack">
        <Heading title={account.name} above={account.email ?? account.login}>
          <Action run={() => request("POST", "/logout").then(() => startOver("/login"))}>Log out</Action>
        </Heading>
        <Card title="Change your password">
          <Form
            submit="Change password"
            done="Changed. Other devices are logged out."
            onSubmit={(values) => request("POST", "/me/password", values)}
          >
            <Field label="Present password" name="password" type="password" autoComplete="current-password" />
            <NewPasswordField label="New password" name="newPassword" />
          </Form>
        </Card>
        {account.mayCreateCourses && (
          <Card title="Let a colleague create courses">
            <Form submit="Allow" done="Allowed." onSubmit={(values) => request("POST", "/course-creators", values)}>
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
