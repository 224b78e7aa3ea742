import type { CourseView, MemberView } from "@clanmelee/client";
import { Card } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { useAccount } from "../api/reads.ts";
import { MemberActions } from "./member-actions.tsx";
import { PeopleTable } from "./people-table.tsx";
import { detailsOf } from "./person.tsx";

/** In the order in which they are listed, with the tone of each tag. */
const STATUSES = { "not on the roster": "bad", instructor: "gold", assistant: "gold", invited: "", joined: "good" };

function statusOf({ role, account, onRoster }: MemberView, hasRoster: boolean): keyof typeof STATUSES {
  if (role !== "student") return role;
  if (!account) return "invited";
  return hasRoster && !onRoster ? "not on the roster" : "joined";
}

export function MembersCard({ course, members }: { course: CourseView; members: MemberView[] }): ReactNode {
  const ownId = useAccount()?.id;
  const hasRoster = members.some(({ onRoster }) => onRoster);
  const order = Object.keys(STATUSES);
  const rows = members
    .map((member) => ({ member, status: statusOf(member, hasRoster) }))
    .sort((a, b) => order.indexOf(a.status) - order.indexOf(b.status))
    .map(({ member, status }) => ({
      id: member.id,
      name: member.name,
      details: detailsOf(member),
      tags: [{ text: status, tone: STATUSES[status] }],
      manage: member.id !== ownId && <MemberActions course={course} member={member} members={members} />,
    }));
  return (
    <Card title="People">
      <PeopleTable label="People" rows={rows} />
    </Card>
  );
}
