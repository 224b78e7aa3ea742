import type { TournamentView } from "@clanmelee/client";
import { identifiersOf } from "@clanmelee/messages";
import { Card, Field } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { api } from "../api/client.ts";
import { useExtensions, useMembers } from "../api/reads.ts";
import { StudentChoice } from "../submissions/student-choice.tsx";
import { HandInNotice } from "../tournaments/hand-in-notice.tsx";
import { Action, Form } from "../ui/form.tsx";
import { ExactTime } from "../ui/time.tsx";
import { InstantField } from "./instant-field.tsx";
import { ScheduleCard } from "./schedule-card.tsx";

interface Props {
  tournament: TournamentView;
}

function DeadlineCard({ tournament: { id, deadline, closedAt } }: Props): ReactNode {
  const save = (instant: string | null): Promise<unknown> =>
    api.patch("/api/tournaments/{id}", { path: { id }, body: { deadline: instant } });
  return (
    <Card title="Deadline" aside="Each student sees it in their own time zone">
      {closedAt ? (
        <p>
          The final was started on <ExactTime at={closedAt} />, so the deadline cannot move.
        </p>
      ) : (
        <Form<"deadline"> submit="Save deadline" done="Saved." onSubmit={(values) => save(values.deadline)}>
          <InstantField key={deadline} label="Uploads count until" name="deadline" initial={deadline} />
        </Form>
      )}
      {deadline && !closedAt && (
        <div className="row">
          <Action
            question="Remove the deadline? Students can then hand in until the final starts."
            run={() => save(null)}
          >
            Remove deadline
          </Action>
        </div>
      )}
    </Card>
  );
}

function ExtensionsCard({ tournament }: Props): ReactNode {
  const { id, courseId, deadline, closedAt } = tournament;
  const extensions = useExtensions(id);
  const students = useMembers(courseId)
    .filter(({ role }) => role === "student")
    .map((one) => ({ ...one, knownAs: identifiersOf(one) }));
  return (
    <Card title="Extensions" aside="Students see only their own">
      {extensions.length > 0 && (
        <ul className="list">
          {extensions.map(({ student, until }) => (
            <li key={student.id}>
              <div className="heading">
                <p>
                  <b>
                    <bdi>{student.name}</bdi>
                  </b>
                  <br />
                  <ExactTime at={until} />
                </p>
                <Action
                  question={`Withdraw the extension of ${student.name}?`}
                  run={() =>
                    api.delete("/api/tournaments/{id}/students/{userId}/extension", {
                      path: { id, userId: student.id },
                    })
                  }
                >
                  Withdraw
                </Action>
              </div>
            </li>
          ))}
        </ul>
      )}
      <HandInNotice tournament={tournament} />
      {deadline || closedAt ? (
        <Form<"student" | "until" | "reason">
          submit="Give extension"
          done="Given."
          onSubmit={({ student, until, reason }) =>
            api.put("/api/tournaments/{id}/students/{userId}/extension", {
              path: { id, userId: student },
              body: { until, reason: reason || undefined },
            })
          }
        >
          <StudentChoice students={students} name="student" />
          <InstantField label="Until" name="until" />
          <Field label="Reason" name="reason" required={false} maxLength={500} hint="Optional, for the audit log" />
        </Form>
      ) : (
        <p className="muted">Set a deadline first.</p>
      )}
    </Card>
  );
}

export default function DeadlinesTab({ tournament }: Props): ReactNode {
  return (
    <div className="columns">
      <div className="stack">
        <DeadlineCard tournament={tournament} />
        {!tournament.closedAt && <ScheduleCard tournament={tournament} />}
      </div>
      <ExtensionsCard tournament={tournament} />
    </div>
  );
}
