import type { CourseView, MemberView } from "@clanmelee/client";
import type { ReactNode } from "react";
import { ResetLink } from "../accounts/reset-link.tsx";
import { useAnswer } from "../api/cache.ts";
import { api } from "../api/client.ts";
import { Action, Form } from "../ui/form.tsx";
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

export function MemberActions(props: Props): ReactNode {
  const { course, member, members } = props;
  const others = members.filter(({ id, role }) => role === "student" && id !== member.id);
  const isInstructor = course.role === "instructor";
  return (
    <div className="stack">
      {member.account && <p className="muted">Logs in as {member.account}</p>}
      {member.role === "student" && <Links path={pathOf(props)} member={member} others={others} />}
      {isInstructor && member.account && (
        <Form
          submit="Change the role"
          done="Changed."
          onSubmit={({ role }) =>
            api.put("/api/courses/{id}/members/{userId}", {
              path: pathOf(props),
              body: { role: role as MemberView["role"] },
            })
          }
        >
          <Select label="Role" name="role" defaultValue={member.role} options={ROLES} />
        </Form>
      )}
      {member.account ? (
        <ResetLink create={() => api.post("/api/courses/{id}/members/{userId}/reset", { path: pathOf(props) })} />
      ) : (
        <Invitation {...props} />
      )}
      {isInstructor && (
        <div className="row">
          <Action
            question={`Remove ${member.name}? Their submissions and marks will no longer count${member.account ? "" : ", even if you import them again"}.`}
            run={() => api.delete("/api/courses/{id}/members/{userId}", { path: pathOf(props) })}
          >
            Remove from the course
          </Action>
        </div>
      )}
    </div>
  );
}
