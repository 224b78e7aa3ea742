import type { CourseView, TournamentView } from "@clanmelee/client";
import { Empty } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { Link, useRoute } from "wouter";
import { useGames, useTournaments } from "../api/reads.ts";
import { StageTag } from "../tournaments/stage-line.tsx";
import { mayHandIn } from "../tournaments/stages.ts";
import { ExactTime } from "../ui/time.tsx";

function DueDate({ tournament: { stage, deadline, extendedUntil } }: { tournament: TournamentView }): ReactNode {
  const isExtended = stage !== "open" || (deadline && extendedUntil && extendedUntil > deadline);
  const due = isExtended ? extendedUntil : deadline;
  return (
    due && (
      <>
        {" "}
        · {isExtended ? "your extension runs until" : "due"} <ExactTime at={due} />
      </>
    )
  );
}

export function TournamentList({ course }: { course: CourseView }): ReactNode {
  const tournaments = useTournaments(course.id);
  const games = useGames();
  const [isOnItsPage] = useRoute("/courses/:id");
  if (tournaments.length === 0) {
    return (
      <Empty title="No tournaments yet">
        {course.role === "student" ? (
          <>
            Your instructor will open one. Until then, <Link href="/rules">read the rules</Link>.
          </>
        ) : isOnItsPage ? (
          "Create the first one below."
        ) : (
          <Link href={`/courses/${course.id}`}>Create the first one</Link>
        )}
      </Empty>
    );
  }
  return (
    <ul className="list">
      {tournaments.map((tournament) => (
        <li key={tournament.id}>
          <h3>
            <Link href={`/tournaments/${tournament.id}`}>{tournament.name}</Link> <StageTag tournament={tournament} />
          </h3>
          <small className="muted">
            {games.find(({ id }) => id === tournament.game)?.title}
            {mayHandIn(tournament) && <DueDate tournament={tournament} />}
          </small>
        </li>
      ))}
    </ul>
  );
}
