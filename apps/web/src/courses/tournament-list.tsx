import type { CourseView } from "@clanmelee/api";
import { Empty } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useTournaments } from "../api/reads.ts";
import { When } from "../ui/status.tsx";

export function TournamentList({ course }: { course: CourseView }): ReactNode {
  const tournaments = useTournaments(course.id);
  if (tournaments.length === 0) {
    return (
      <Empty title="No tournaments yet">
        {course.role === "student" ? (
          <>
            Your instructor will open one. Until then, <Link href="/rules">read the rules</Link>.
          </>
        ) : (
          "Create one on the course's page."
        )}
      </Empty>
    );
  }
  return (
    <ul className="list">
      {tournaments.map(({ id, name, createdAt }) => (
        <li key={id}>
          <h3>
            <Link href={`/tournaments/${id}`}>{name}</Link>
          </h3>
          <small className="muted">
            Opened <When at={createdAt} />
          </small>
        </li>
      ))}
    </ul>
  );
}
