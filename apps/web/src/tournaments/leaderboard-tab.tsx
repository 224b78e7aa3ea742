import type { TournamentView } from "@clanmelee/api";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useIsStaff } from "../api/reads.ts";
import { Leaderboard } from "../evaluations/leaderboard.tsx";

export function LeaderboardTab({ tournament: { id, courseId } }: { tournament: TournamentView }): ReactNode {
  const isStaff = useIsStaff(courseId);
  return (
    <Leaderboard path={`/tournaments/${id}`} prefix="" isStaff={isStaff}>
      {isStaff ? (
        <>
          Once two clans are entered, <Link href={`/tournaments/${id}/evaluations`}>start an evaluation</Link>.
        </>
      ) : (
        <>
          <Link href={`/tournaments/${id}/clan`}>Hand in your clan</Link>. This page fills in when your instructor
          starts an evaluation.
        </>
      )}
    </Leaderboard>
  );
}
