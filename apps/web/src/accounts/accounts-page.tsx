import type { AnswerOf } from "@clanmelee/client";
import { counted } from "@clanmelee/engine/wording";
import { Card } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { useAnswer } from "../api/cache.ts";
import { api } from "../api/client.ts";
import { PeopleTable } from "../roster/people-table.tsx";
import { Action } from "../ui/form.tsx";
import { Heading } from "../ui/heading.tsx";
import { DetailsForm } from "./details-form.tsx";
import { ResetLink } from "./reset-link.tsx";

type Account = AnswerOf<"get", "/api/accounts">[number];

function AccountActions({ account }: { account: Account }): ReactNode {
  const { id, name, courses, mayCreateCourses, isAdministrator } = account;
  const path = { id };
  return (
    <div className="stack">
      <p className="muted">{courses.map((course) => `${course.name} (${course.role})`).join(", ") || "In no course"}</p>
      <ResetLink create={() => api.post("/api/accounts/{id}/reset", { path })} />
      <div className="row">
        <Action run={() => api.patch("/api/accounts/{id}", { path, body: { mayCreateCourses: !mayCreateCourses } })}>
          {mayCreateCourses ? "Forbid creating courses" : "Allow creating courses"}
        </Action>
        <Action
          question={
            isAdministrator
              ? `${name} will no longer be able to open this page.`
              : `${name} will be able to reset any password, and so to enter any course.`
          }
          run={() => api.patch("/api/accounts/{id}", { path, body: { isAdministrator: !isAdministrator } })}
        >
          {isAdministrator ? "Remove as administrator" : "Make an administrator"}
        </Action>
        {account.login && (
          <Action
            question={`${name} will no longer log in as ${account.login}, unless a roster entry of theirs has that name.`}
            run={() => api.patch("/api/accounts/{id}", { path, body: { login: null } })}
          >
            Remove the login name
          </Action>
        )}
      </div>
      <DetailsForm
        account={account}
        isOwn={false}
        save={(changes) =>
          api.patch("/api/accounts/{id}", {
            path,
            body: { name: changes.name, email: changes.email, seen: changes.seen },
          })
        }
      />
    </div>
  );
}

export default function AccountsPage(): ReactNode {
  const accounts = useAnswer("/api/accounts");
  const rows = accounts.map((account) => ({
    id: account.id,
    name: account.name,
    details: [account.email, account.login].filter(Boolean).join(" · "),
    tags: [
      ...(account.isAdministrator ? [{ text: "administrator", tone: "gold" }] : []),
      ...(account.mayCreateCourses ? [{ text: "creates courses", tone: "good" }] : []),
    ],
    manage: <AccountActions account={account} />,
  }));
  return (
    <>
      <Heading title="Accounts" />
      <Card title="Everyone on this server" aside={counted(accounts.length, "account")}>
        <PeopleTable label="Accounts" rows={rows} />
      </Card>
    </>
  );
}
