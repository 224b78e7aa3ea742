import type { CourseView } from "@clanmelee/client";
import { Empty } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { Link, useRoute } from "wouter";
import { useGames, useTournaments } from "../api/reads.ts";
import { StageTag } from "../tournaments/stage-line.tsx";
import { ExactTime } from "../ui/time.tsx";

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
      {tournaments.map(({ id, name, game, stage, deadline, extendedUntil }) => (
        <li key={id}>
          <h3>
            <Link href={`/tournaments/${id}`}>{name}</Link> <StageTag stage={stage} />
          </h3>
          <small className="muted">
            {games.find((known) => known.id === game)?.title}
            {stage === "open" && deadline && (
              <>
                {" "}
                · due <ExactTime at={extendedUntil && extendedUntil > deadline ? extendedUntil : deadline} />
              </>
            )}
          </small>
        </li>
      ))}
    </ul>
  );
}
