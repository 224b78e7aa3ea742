import type { ReactNode } from "react";
import { useAccount, useMembers } from "../api/reads.ts";
import { request } from "../api/request.ts";
import { Card } from "../ui/card.tsx";
import { Action } from "../ui/form.tsx";
import { Table } from "../ui/table.tsx";

export function Members({ course }: { course: string }): ReactNode {
  const members = useMembers(course);
  const ownId = useAccount()?.id;
  return (
    <Card title="Members" aside={`${members.length} so far`}>
      <Table label="Members" columns={["Name", "Role"]}>
        {members.map(({ id, name, email, role }) => {
          const other = role === "student" ? "instructor" : "student";
          return (
            <tr key={id}>
              <td>
                <bdi>{name}</bdi>
                <bdi className="muted">{email}</bdi>
              </td>
              <td>
                <div className="row">
                  {role}
                  {id !== ownId && (
                    <Action
                      question={`Give ${name} the role of ${other}? Instructors see everyone's source.`}
                      run={() => request("PUT", `/courses/${course}/members/${id}`, { role: other })}
                    >
                      Make {other}
                    </Action>
                  )}
                </div>
              </td>
            </tr>
          );
        })}
      </Table>
    </Card>
  );
}
