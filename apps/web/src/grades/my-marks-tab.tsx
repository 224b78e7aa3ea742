import type { TournamentView } from "@clanmelee/client";
import { describeGivenFor } from "@clanmelee/messages";
import { Card, Empty } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useOwnGrade } from "../api/reads.ts";
import { Evidence } from "./evidence.tsx";
import { Summary } from "./summary.tsx";

export default function MyMarksTab({ tournament }: { tournament: TournamentView }): ReactNode {
  const { grade, outOf } = useOwnGrade(tournament.id);
  if (!grade) return <Empty title="Marks are not published yet">Yours will be here. No classmate can see them.</Empty>;
  const { submission, comment, bonus, outdated } = grade;
  const oldComment = outdated.find(({ part }) => part === "comment");
  return (
    <div className="columns">
      <div className="stack">
        <Card
          title="Your marks"
          aside={
            submission &&
            outdated.length === 0 && (
              <Link href={`/submissions/${submission.id}`}>For version {submission.versionLabel}</Link>
            )
          }
        >
          {submission && outdated.length > 0 && (
            <p className="notice">
              <Link href={`/submissions/${submission.id}`}>Version {submission.versionLabel}</Link> is now graded, but
              some of what staff entered was not given for it. Staff see this too, and may still change it.
            </p>
          )}
          <Summary grade={grade} outOf={outOf} />
          {bonus.points === null && <p className="muted">The bonus and the total come when the podium is published.</p>}
        </Card>
        {comment && (
          <Card title="Comment" aside={oldComment && `Given ${describeGivenFor(oldComment.submission)}`}>
            <p className="notice">{comment}</p>
          </Card>
        )}
      </div>
      <div className="stack">
        <Evidence grade={grade} outOf={outOf.correctness} />
      </div>
    </div>
  );
}
