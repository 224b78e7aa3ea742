import type { TournamentView } from "@clanmelee/client";
import { STAGE_LABELS } from "@clanmelee/messages";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useRole } from "../api/reads.ts";
import { ExactTime } from "../ui/time.tsx";
import { mayHandIn } from "./stages.ts";

export function StageTag({ tournament }: { tournament: TournamentView }): ReactNode {
  const { stage } = tournament;
  const tone = { open: "good", closed: "", review: "", published: "gold" }[stage];
  const isExtended = stage !== "open" && mayHandIn(tournament);
  return (
    <>
      <span className={`tag ${tone}`}>{STAGE_LABELS[stage]}</span>
      {isExtended && (
        <>
          {" "}
          <span className="tag good">open for you</span>
        </>
      )}
    </>
  );
}

function Summary({ tournament: { stage, deadline, finalStatus } }: { tournament: TournamentView }): ReactNode {
  if (stage === "published") return "The final's results are out.";
  if (stage === "review") return "The final has been played. Only staff see its results so far.";
  if (finalStatus === "under way") return "The final is under way.";
  if (finalStatus === "stopped") return "The final was cancelled or has failed. Staff can start it again.";
  if (!deadline) return "No deadline is set.";
  return (
    <>
      The deadline {stage === "open" ? "is" : "was"} <ExactTime at={deadline} />.
    </>
  );
}

function NextStep({ tournament: { id, courseId, stage, deadline } }: { tournament: TournamentView }): ReactNode {
  const role = useRole(courseId);
  if (role === "student") return null;
  const evaluations = `/tournaments/${id}/evaluations`;
  if (stage === "open") return !deadline && <Link href={`/tournaments/${id}/deadlines`}>Set one</Link>;
  if (stage === "closed") return <Link href={evaluations}>Go to the final</Link>;
  return stage === "review" && role === "instructor" && <Link href={evaluations}>Publish them</Link>;
}

export function StageLine({ tournament }: { tournament: TournamentView }): ReactNode {
  const { deadline, extendedUntil } = tournament;
  return (
    <p>
      <StageTag tournament={tournament} /> <Summary tournament={tournament} />{" "}
      {extendedUntil && extendedUntil > (deadline ?? "") && (
        <b>
          Your extension: until <ExactTime at={extendedUntil} />.
        </b>
      )}
      <NextStep tournament={tournament} />
    </p>
  );
}
