import type { GradeList, TournamentView } from "@clanmelee/client";
import { counted, formatCount } from "@clanmelee/engine/wording";
import { WEIGHT_LABELS } from "@clanmelee/messages";
import { Card, Empty, NumberField, numberIn } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { api } from "../api/client.ts";
import { useGrades, useRole } from "../api/reads.ts";
import { isFinalPlayed } from "../tournaments/stages.ts";
import { EditForm } from "../ui/edit-form.tsx";
import { Action } from "../ui/form.tsx";
import { ShortTime } from "../ui/time.tsx";
import { GradebookCard } from "./gradebook-card.tsx";
import { GradesTable } from "./grades-table.tsx";
import { POINTS } from "./parts.ts";

type Weight = keyof typeof WEIGHT_LABELS;

const WEIGHTS = Object.entries(WEIGHT_LABELS) as [Weight, string][];

function Weights({ id, list }: { id: string; list: GradeList }): ReactNode {
  const question =
    "The marks are published. Students will at once see their marks worked out with the new weights. Change them?";
  return (
    <Card title="Weights" aside={`${list.outOf.overall} points in all`}>
      <EditForm<Partial<Record<Weight, number>>>
        name={`weights/${id}`}
        submit="Save weights"
        stored={list.weights}
        read={(values) => Object.fromEntries(WEIGHTS.map(([key]) => [key, numberIn(values[key])!]))}
        question={() => (list.publishedAt ? question : undefined)}
        save={({ changes, seen }) =>
          api.patch("/api/tournaments/{id}/weights", { path: { id }, body: { ...changes, seen } })
        }
      >
        <div className="points">
          {WEIGHTS.map(([key, title]) => (
            <NumberField key={key} {...POINTS} label={title} name={key} defaultValue={list.weights[key]} />
          ))}
        </div>
        <p className="muted">The first two make the correctness mark. Marks that you have entered are not rescaled.</p>
      </EditForm>
    </Card>
  );
}

interface PublishingProps {
  id: string;
  isPublished: boolean;
  unmarked: number;
  outdated: number;
}

const describeOutdated = (students: number): string =>
  `Some marks of ${counted(students, "student")} were not given for the version that is now graded.`;

function Publishing({ id, isPublished, unmarked, outdated }: PublishingProps): ReactNode {
  const question = [
    "Show each student their own marks and comment?",
    unmarked > 0 && `The marks of ${counted(unmarked, "student")} are incomplete.`,
    outdated > 0 && describeOutdated(outdated),
  ];
  return isPublished ? (
    <Action run={() => api.delete("/api/tournaments/{id}/published-marks", { path: { id } })}>
      Withdraw the marks
    </Action>
  ) : (
    <Action
      primary
      question={question.filter(Boolean).join(" ")}
      run={() => api.put("/api/tournaments/{id}/published-marks", { path: { id } })}
    >
      Publish the marks
    </Action>
  );
}

export default function GradesTab({ tournament }: { tournament: TournamentView }): ReactNode {
  const { id, courseId } = tournament;
  const list = useGrades(id);
  const { grades, publishedAt } = list;
  const isInstructor = useRole(courseId) === "instructor";
  const unmarked = grades.filter(({ total }) => total === null).length;
  const outdated = grades.filter((grade) => grade.outdated.length > 0).length;
  return (
    <>
      {grades.length === 0 ? (
        <Empty title="No students yet">
          <Link href={`/courses/${courseId}/roster`}>Import the roster</Link>, or give out the join code.
        </Empty>
      ) : (
        <Card
          title="Grades"
          aside={`${formatCount(grades.length - unmarked)} of ${formatCount(grades.length)} complete`}
        >
          <div className="row">
            {isInstructor && isFinalPlayed(tournament) && (
              <Publishing id={id} isPublished={publishedAt !== null} unmarked={unmarked} outdated={outdated} />
            )}
            <a className="button" href={api.url("/api/tournaments/{id}/grades.csv", { path: { id } })} download>
              Download grades.csv
            </a>
            <a className="button" href={api.url("/api/tournaments/{id}/submissions.zip", { path: { id } })} download>
              Download all submissions
            </a>
          </div>
          <p className="muted">
            {publishedAt ? (
              <>
                The marks were published on <ShortTime at={publishedAt} />.
              </>
            ) : isFinalPlayed(tournament) ? (
              "Students do not see their marks yet."
            ) : (
              "Correctness and the bonus come from the final, after which the marks can be published."
            )}{" "}
            Choose a student to read and mark their work. A * marks an override.
          </p>
          {outdated > 0 && (
            <p className="notice">
              {describeOutdated(outdated)} They still count. Open each student who is noted with “outdated marks”, and
              change or keep them.
            </p>
          )}
          <GradesTable tournament={id} list={list} />
        </Card>
      )}
      <div className="columns">
        <GradebookCard tournament={id} />
        {isInstructor && <Weights id={id} list={list} />}
      </div>
    </>
  );
}
