import { Card, Empty } from "@clanmelee/view-kit";
import { useState, type MouseEvent, type ReactNode } from "react";
import { Link } from "wouter";
import { useAnswer } from "../api/cache.ts";
import { useTournament } from "../api/reads.ts";
import { detailsOf } from "../roster/person.tsx";
import { Heading } from "../ui/heading.tsx";
import { Status } from "../ui/status.tsx";
import { WhenLoaded } from "../ui/when-loaded.tsx";
import { Evidence } from "./evidence.tsx";
import { CriteriaForm, OverrideForm } from "./mark-forms.tsx";
import { OutdatedNotice } from "./outdated-notice.tsx";
import { Summary } from "./summary.tsx";
import { WorkReader } from "./work-reader.tsx";

/** The draft is kept, but a marker who goes on to the next student may never come back to it. */
function askBeforeLeaving(event: MouseEvent): void {
  const isLeaving = (event.target as Element).closest("a:not([download])") !== null;
  const question =
    "These marks are not saved, so they do not count yet. This browser keeps them for when you come back. Leave?";
  if (isLeaving && event.currentTarget.querySelector("[data-unsaved]") && !confirm(question)) event.preventDefault();
}

export default function GradePage({ id, student }: { id: string; student: string }): ReactNode {
  const listPath = `/tournaments/${id}/grades`;
  const address = { id, userId: student };
  const grade = useAnswer("/api/tournaments/{id}/grades/{userId}", { path: address });
  const { submission, outOf, inClass } = grade;
  // A newer version must not take the place of the one that is being read, or it would get the marks meant for that.
  const [read, setRead] = useState(submission);
  const marking = { address, grade, submissionId: read?.id ?? null };
  const neighbours = { Previous: inClass.previousId, Next: inClass.nextId };

  return (
    <div className="stack" onClickCapture={askBeforeLeaving}>
      <Heading title={grade.student.name} above={<Link href={listPath}>Grades of {useTournament(id).name}</Link>}>
        <span className="muted">
          {inClass.place} of {inClass.of}
        </span>
        {Object.entries(neighbours).map(
          ([label, other]) =>
            other && (
              <Link key={label} className="button" href={`${listPath}/${other}`}>
                {label}
              </Link>
            ),
        )}
      </Heading>
      <p className="row">
        <span className="muted">{detailsOf(grade.student)}</span>
        {submission && (
          <>
            <Link href={`/submissions/${submission.id}`}>Version {submission.versionLabel} and its check report</Link>
            <Status status={submission.status} />
            {submission.late && <span className="tag bad">late</span>}
          </>
        )}
      </p>
      {submission && submission.id !== read?.id && (
        <p className="notice row" role="status">
          Version {submission.versionLabel} has arrived since you opened this page.
          {read && ` You are still reading and marking version ${read.versionLabel}.`}
          <button onClick={() => setRead(submission)}>Read version {submission.versionLabel}</button>
        </p>
      )}
      <OutdatedNotice address={address} grade={grade} />
      <div className="columns narrow-first">
        <div className="stack">
          <Card title="Marking">
            <CriteriaForm {...marking} />
          </Card>
          <Card title="Marks">
            <Summary grade={grade} outOf={outOf} />
            <OverrideForm {...marking} />
          </Card>
          <Evidence grade={grade} outOf={outOf.correctness} />
        </div>
        {read ? (
          <WhenLoaded>
            <WorkReader key={read.id} submission={read.id} />
          </WhenLoaded>
        ) : (
          <Empty title="Nothing was submitted">To give 0 for everything at once, override the overall mark.</Empty>
        )}
      </div>
    </div>
  );
}
