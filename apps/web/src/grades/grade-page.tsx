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

export default function GradePage({ id, student }: { id: string; student: string }): ReactNode {
  const listPath = `/tournaments/${id}/grades`;
  const address = { id, userId: student };
  // The form starts from this, so it must not be left over from an earlier visit.
  const grade = useAnswer("/api/tournaments/{id}/grades/{userId}", { path: address }, { gcTime: 0 });
  const { submission, outOf, inClass } = grade;
  const neighbours = { Previous: inClass.previousId, Next: inClass.nextId };
  const shownId = submission?.id ?? null;
  // A newer version can appear on the page between typing and saving, and the marks are not for that one.
  const [unsaved, setUnsaved] = useState<{ submissionId: string | null }>();

  function askBeforeLeaving(event: MouseEvent): void {
    const isLeaving = (event.target as Element).closest("a:not([download])") !== null;
    if (unsaved && isLeaving && !confirm("These marks are not saved. Leave them?")) event.preventDefault();
  }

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
            <Link href={`/submissions/${submission.id}`}>Version {submission.version} and its check report</Link>
            <Status status={submission.status} />
            {submission.late && <span className="tag bad">late</span>}
          </>
        )}
      </p>
      <OutdatedNotice address={address} grade={grade} />
      <div className="columns narrow-first">
        <div className="stack">
          <Card title="Marking">
            <div onChange={() => setUnsaved(unsaved ?? { submissionId: shownId })}>
              <CriteriaForm
                address={address}
                grade={grade}
                submissionId={unsaved ? unsaved.submissionId : shownId}
                onSaved={() => setUnsaved(undefined)}
              />
            </div>
          </Card>
          <Card title="Marks">
            <Summary grade={grade} outOf={outOf} />
            <OverrideForm address={address} submissionId={shownId} />
          </Card>
          <Evidence grade={grade} outOf={outOf.correctness} />
        </div>
        {submission ? (
          <WhenLoaded>
            <WorkReader key={submission.id} submission={submission.id} />
          </WhenLoaded>
        ) : (
          <Empty title="Nothing was submitted">To give 0 for everything at once, override the overall mark.</Empty>
        )}
      </div>
    </div>
  );
}
