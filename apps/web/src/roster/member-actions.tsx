import type { CourseView, MemberView } from "@clanmelee/client";
import { useState, type ReactNode } from "react";
import { useAnswer } from "../api/cache.ts";
import { api } from "../api/client.ts";
import { Action, Form } from "../ui/form.tsx";
import { Select } from "../ui/select.tsx";
import { ShareLink } from "../ui/share-link.tsx";
import { detailsOf } from "./person.tsx";

interface Props {
  course: CourseView;
  member: MemberView;
  unclaimed: MemberView[];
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

function PasswordReset(props: Props): ReactNode {
  const [reset, setReset] = useState<{ link: string }>();
  return reset ? (
    <ShareLink
      label="Reset link"
      hint="Give it to the account's owner. It works once, for three days"
      path={reset.link}
    />
  ) : (
    <div className="row">
      <Action
        run={async () => setReset(await api.post("/api/courses/{id}/members/{userId}/reset", { path: pathOf(props) }))}
      >
        Reset the password
      </Action>
    </div>
  );
}

function LinkToEntry(props: Props): ReactNode {
  const { entryId } = useAnswer("/api/courses/{id}/members/{userId}/link", { path: pathOf(props) });
  return (
    <Form<"entryId">
      submit="Link to this entry"
      onSubmit={(values) => api.post("/api/courses/{id}/members/{userId}/link", { path: pathOf(props), body: values })}
    >
      <Select
        label="Roster entry"
        name="entryId"
        defaultValue={entryId ?? ""}
        options={[
          ["", "Choose…"],
          ...props.unclaimed.map((entry) => [entry.id, `${entry.name} (${detailsOf(entry)})`] as const),
        ]}
      />
      <p className="muted">
        Anyone with the join code can give any name and email, so make sure who this is. The account gets the entry's
        submissions and marks, and that cannot be undone.
      </p>
    </Form>
  );
}

export function MemberActions(props: Props): ReactNode {
  const { course, member, unclaimed } = props;
  const isInstructor = course.role === "instructor";
  return (
    <div className="stack">
      {!member.onRoster && member.role === "student" && unclaimed.length > 0 && <LinkToEntry {...props} />}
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
      {member.account ? <PasswordReset {...props} /> : <Invitation {...props} />}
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
