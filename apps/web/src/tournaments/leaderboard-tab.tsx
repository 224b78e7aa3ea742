import type { TournamentView } from "@clanmelee/api";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useIsStaff } from "../api/reads.ts";
import { Leaderboard } from "../evaluations/leaderboard.tsx";
import { LuckCard } from "./luck-card.tsx";

export function LeaderboardTab({ tournament: { id, courseId, stage } }: { tournament: TournamentView }): ReactNode {
  const isStaff = useIsStaff(courseId);
  const seesFinal = stage === "published" || (stage === "review" && isStaff);
  return (
    <>
      <Leaderboard path={`/tournaments/${id}`} prefix="" isStaff={isStaff}>
        {isStaff ? (
          <>
            Once two clans are entered, <Link href={`/tournaments/${id}/evaluations`}>start an evaluation</Link>.
          </>
        ) : stage !== "open" ? (
          "The final's results appear here when your instructor publishes them."
        ) : (
          <>
            <Link href={`/tournaments/${id}/clan`}>Hand in your clan</Link>. This page fills in when your instructor
            starts an evaluation.
          </>
        )}
      </Leaderboard>
      {seesFinal && <LuckCard tournament={id} isStaff={isStaff} />}
    </>
  );
}
