import type { TournamentView } from "@clanmelee/client";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useGame, useIsStaff, useLeaderboard } from "../api/reads.ts";
import { Leaderboard } from "../evaluations/leaderboard.tsx";
import { LuckCard } from "./luck-card.tsx";

export function LeaderboardTab({
  tournament: { id, courseId, game, stage },
}: {
  tournament: TournamentView;
}): ReactNode {
  const { noun } = useGame(game);
  const isStaff = useIsStaff(courseId);
  const leaderboard = useLeaderboard(id);
  const seesFinal = stage === "published" || (stage === "review" && isStaff);
  return (
    <>
      <Leaderboard leaderboard={leaderboard} isStaff={isStaff}>
        {isStaff ? (
          <>
            Once {noun}s are entered, <Link href={`/tournaments/${id}/evaluations`}>start an evaluation</Link>.
          </>
        ) : stage !== "open" ? (
          "The final's results appear here when your instructor publishes them."
        ) : (
          <>
            <Link href={`/tournaments/${id}/mine`}>Hand in your {noun}</Link>. This page fills in when your instructor
            starts an evaluation.
          </>
        )}
      </Leaderboard>
      {seesFinal && <LuckCard tournament={id} isStaff={isStaff} />}
    </>
  );
}
