import type { CourseView } from "@clanmelee/client";
import { counted, formatCount } from "@clanmelee/engine/wording";
import { Card } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { api } from "../api/client.ts";
import { useHeadcount } from "../api/reads.ts";
import { Action } from "../ui/form.tsx";
import { ShareLink } from "../ui/share-link.tsx";
import { LocalAddressNotice } from "./local-address-notice.tsx";

const ENDS_THE_CODE = "The present code and link will stop working.";

export function RosterCard({ course: { id } }: { course: CourseView }): ReactNode {
  const { students, withAccount, offRoster } = useHeadcount(id);
  return (
    <Card title="Students">
      <p>
        {students === 0
          ? "Import your class list, or give out the join code."
          : `${formatCount(withAccount)} of ${formatCount(students)} have an account.`}
      </p>
      {offRoster > 0 && offRoster < students && (
        <p className="notice">{counted(offRoster, "account")} joined by the code, and can be linked to the roster.</p>
      )}
      <div className="row">
        <Link className="button" href={`/courses/${id}/roster`}>
          Roster and staff
        </Link>
      </div>
    </Card>
  );
}

export function JoinCodeCard({ course: { id, joinCode } }: { course: CourseView }): ReactNode {
  const renew = (): Promise<unknown> => api.post("/api/courses/{id}/join-code", { path: { id } });
  if (!joinCode) {
    return (
      <Card title="Join code" aside="Closed">
        <p>Only an invitation lets anyone in.</p>
        <div className="row">
          <Action run={renew}>Open with a new code</Action>
        </div>
      </Card>
    );
  }
  return (
    <Card title="Join code" aside="Anyone who has it can join">
      <p className="join-code">{joinCode}</p>
      <ShareLink label="Join link" hint="It fills in the code" path={`/join?code=${joinCode}`} />
      <LocalAddressNotice />
      <div className="row">
        <Action question={ENDS_THE_CODE} run={renew}>
          Change the code
        </Action>
        <Action question={ENDS_THE_CODE} run={() => api.delete("/api/courses/{id}/join-code", { path: { id } })}>
          Close joining
        </Action>
      </div>
    </Card>
  );
}
