import type { TournamentView } from "@clanmelee/client";
import { describePerson, formatInstant, type Group } from "@clanmelee/messages";
import { Card, Field, type Values } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { api } from "../api/client.ts";
import { useExtensions, useMembers } from "../api/reads.ts";
import { PersonName } from "../roster/person.tsx";
import { StudentChoice } from "../submissions/student-choice.tsx";
import { HandInNotice } from "../tournaments/hand-in-notice.tsx";
import { useDraft } from "../ui/drafts.ts";
import { EditForm } from "../ui/edit-form.tsx";
import { Action, Form } from "../ui/form.tsx";
import { ExactTime } from "../ui/time.tsx";
import { InstantField, instantIn } from "./instant-field.tsx";
import { ScheduleCard } from "./schedule-card.tsx";

interface Props {
  tournament: TournamentView;
}

/** A time that has passed is more often a slip than meant. */
function askIfPast(text: string, effect: string): string | undefined {
  const instant = instantIn(text)!;
  return Date.parse(instant) <= Date.now() ? `${formatInstant(instant)} has passed already. ${effect}` : undefined;
}

function DeadlineCard({ tournament: { id, deadline, closedAt } }: Props): ReactNode {
  const save = (instant: string | null | undefined, seen: Group): Promise<unknown> =>
    api.patch("/api/tournaments/{id}", { path: { id }, body: { deadline: instant, seen } });
  return (
    <Card title="Deadline" aside="Each student sees it in their own time zone">
      {closedAt ? (
        <p>
          The final was started on <ExactTime at={closedAt} />, so the deadline cannot move.
        </p>
      ) : (
        <EditForm
          name={`deadline/${id}`}
          submit="Save deadline"
          stored={{ deadline }}
          read={(values: Values<"deadline">) => ({ deadline: instantIn(values.deadline) })}
          question={(values) =>
            askIfPast(
              values.deadline,
              "Students without an extension can then no longer hand in. Close the tournament now?",
            )
          }
          save={({ changes, seen }) => save(changes.deadline, seen)}
        >
          <InstantField label="Uploads count until" name="deadline" initial={deadline} />
        </EditForm>
      )}
      {deadline && !closedAt && (
        <div className="row">
          <Action
            question="Remove the deadline? Students can then hand in until the final starts."
            run={() => save(null, { deadline })}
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
  const students = useMembers(courseId).filter(({ role }) => role === "student");
  const draft = useDraft(`extension/${id}`);
  const presentOf = (student: string): string | null =>
    extensions.find((extension) => extension.student.id === student)?.until ?? null;

  function askAboutExtension({ student, until }: Values<"student" | "until">): string | undefined {
    const present = presentOf(student);
    const warnings = [
      askIfPast(until, "The student gets no more time to hand in."),
      present && `This replaces the student's extension until ${formatInstant(present)}.`,
    ].filter(Boolean);
    return warnings.length > 0 ? `${warnings.join(" ")} Give it anyway?` : undefined;
  }

  return (
    <Card title="Extensions" aside="Students see only their own">
      {extensions.length > 0 && (
        <ul className="list">
          {extensions.map(({ student, until }) => (
            <li key={student.id}>
              <div className="heading">
                <p>
                  <PersonName person={student}>
                    <b>{student.name}</b>
                  </PersonName>
                  <br />
                  <ExactTime at={until} />
                </p>
                <Action
                  question={`Withdraw the extension of ${describePerson(student)}?`}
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
          draft={draft}
          question={askAboutExtension}
          onSubmit={({ student, until, reason }) =>
            api.put("/api/tournaments/{id}/students/{userId}/extension", {
              path: { id, userId: student },
              body: { until: instantIn(until)!, reason: reason || undefined, seen: { until: presentOf(student) } },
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
