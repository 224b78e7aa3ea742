import type { TournamentView } from "@clanmelee/api";
import { STAGE_LABELS } from "@clanmelee/engine/wording";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useIsStaff } from "../api/reads.ts";
import { Exactly } from "../ui/status.tsx";

/** For what to offer a student. The server's clock decides. */
export const mayHandIn = ({ stage, extendedUntil }: TournamentView): boolean =>
  stage === "open" || (extendedUntil !== null && new Date(extendedUntil) > new Date());

function Summary({ tournament: { stage, deadline, closedAt } }: { tournament: TournamentView }): ReactNode {
  if (stage === "published") return "The final's results are out.";
  if (stage === "review") return "The final has been played. Only staff see its results so far.";
  if (closedAt) return "The final has been started.";
  if (!deadline) return "No deadline is set.";
  return (
    <>
      The deadline {stage === "open" ? "is" : "was"} <Exactly at={deadline} />.
    </>
  );
}

export function StageLine({ tournament }: { tournament: TournamentView }): ReactNode {
  const { id, courseId, stage, deadline, extendedUntil } = tournament;
  const isStaff = useIsStaff(courseId);
  return (
    <p>
      <span className={`tag ${stage === "open" ? "good" : stage === "published" ? "gold" : ""}`}>
        {STAGE_LABELS[stage]}
      </span>{" "}
      <Summary tournament={tournament} />{" "}
      {extendedUntil && extendedUntil > (deadline ?? "") && (
        <b>
          Your extension: until <Exactly at={extendedUntil} />.
        </b>
      )}
      {isStaff && <Link href={`/courses/${courseId}/audit?tournamentId=${id}`}>Audit log</Link>}
    </p>
  );
}
