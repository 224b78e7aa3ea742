import { Card } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { useAnswer } from "../api/cache.ts";
import { api } from "../api/client.ts";
import { Action } from "../ui/form.tsx";
import { PeopleTable } from "./people-table.tsx";
import { detailsOf } from "./person.tsx";

export function RemovedCard({ id }: { id: string }): ReactNode {
  const rows = useAnswer("/api/courses/{id}/removed-members", { path: { id } }).map((member) => ({
    id: member.id,
    name: member.name,
    details: detailsOf(member),
    tags: [{ text: `former ${member.role}`, tone: "" }],
    manage: (
      <div className="row">
        <Action run={() => api.post("/api/courses/{id}/members/{userId}/readmit", { path: { id, userId: member.id } })}>
          Let back in as {member.role}
        </Action>
      </div>
    ),
  }));
  return (
    rows.length > 0 && (
      <Card title="Removed" aside="Their work and marks count again if you let them back in">
        <PeopleTable label="Removed" rows={rows} />
      </Card>
    )
  );
}
