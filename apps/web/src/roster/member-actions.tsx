import type { CourseView, MemberView } from "@clanmelee/client";
import type { ReactNode } from "react";
import { ResetLink } from "../accounts/reset-link.tsx";
import { useAnswer } from "../api/cache.ts";
import { api } from "../api/client.ts";
import { EditForm } from "../ui/edit-form.tsx";
import { Action } from "../ui/form.tsx";
import { Select } from "../ui/select.tsx";
import { ShareLink } from "../ui/share-link.tsx";
import { Links } from "./links.tsx";

interface Props {
  course: CourseView;
  member: MemberView;
  members: MemberView[];
}

const ROLES = [
  ["student", "Student"],
  ["assistant", "Assistant: runs tournaments, and marks"],
  ["instructor", "Instructor: also roles, weights and publishing marks"],
] as const;

const pathOf = ({ course, member }: Props): { id: string; userId: string } => ({ id: course.id, userId: member.id });

function Invitation(props: Props): ReactNode {
  const invitations = useAnswer("/api/courses/{id}/invitations", { path: { id: props.course.id } });
  const link = invitations.find(({ id }) => id === props.member.id)?.link;
  return (
    <>
      {link && <ShareLink label="Invitation link" hint="For this student alone. It works once" path={link} />}
      <div className="row">
        <Action
          question="The present link will stop working."
          run={() => api.post("/api/courses/{id}/members/{userId}/reset", { path: pathOf(props) })}
        >
          Replace the link
        </Action>
      </div>
    </>
  );
}

/** A linked student can have several. */
function accountsOf(member: MemberView): [id: string, loginName: string][] {
  const people = [member, ...member.linkedWith.filter(({ id }) => id !== member.id)];
  return people.flatMap(({ id, account }) => (account ? [[id, account]] : []));
}

export function MemberActions(props: Props): ReactNode {
  const { course, member, members } = props;
  const others = members.filter(({ id, role }) => role === "student" && id !== member.id);
  const accounts = accountsOf(member);
  const isInstructor = course.role === "instructor";
  return (
    <div className="stack">
      {member.account && <p className="muted">Logs in as {accounts.map(([, name]) => name).join(" or ")}</p>}
      {member.role === "student" && <Links path={pathOf(props)} member={member} others={others} />}
      {isInstructor && member.account && (
        <EditForm
          name={`role/${course.id}/${member.id}`}
          stored={{ role: member.role }}
          read={({ role }) => ({ role: role as MemberView["role"] })}
          submit="Change the role"
          question={({ role }) =>
            member.role === "student" && role !== "student"
              ? `${member.name} will see every student's source and marks. Any work of their own will no longer be played or marked.`
              : undefined
          }
          done="Changed."
          save={({ changes, seen }) =>
            api.put("/api/courses/{id}/members/{userId}", {
              path: pathOf(props),
              body: { role: changes.role!, seen },
            })
          }
        >
          <Select label="Role" name="role" defaultValue={member.role} options={ROLES} />
        </EditForm>
      )}
      {accounts.length === 0 && <Invitation {...props} />}
      {accounts.map(([userId, name]) => (
        <ResetLink
          key={userId}
          of={accounts.length > 1 ? name : undefined}
          create={() => api.post("/api/courses/{id}/members/{userId}/reset", { path: { id: course.id, userId } })}
        />
      ))}
      {isInstructor && (
        <div className="row">
          <Action
            question={`Remove ${member.name}? Their submissions and marks will not count unless you let them back in.${member.account ? " Their account cannot join again by the code. To keep out a new account too, change the code." : ""}`}
            run={() => api.delete("/api/courses/{id}/members/{userId}", { path: pathOf(props) })}
          >
            Remove from the course
          </Action>
        </div>
      )}
    </div>
  );
}
