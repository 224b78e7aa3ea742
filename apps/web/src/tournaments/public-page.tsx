import { Card } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { usePublicLeaderboard, usePublicTournament } from "../api/reads.ts";
import { EvaluationList } from "../evaluations/evaluation-list.tsx";
import { Leaderboard } from "../evaluations/leaderboard.tsx";
import { Heading } from "../ui/heading.tsx";

export function PublicPage({ token }: { token: string }): ReactNode {
  const { name, evaluations } = usePublicTournament(token);
  const leaderboard = usePublicLeaderboard(token);
  return (
    <>
      <Heading title={name} above="Leaderboard" />
      <Leaderboard leaderboard={leaderboard} token={token}>
        Keep this page open. It fills in when an evaluation starts.
      </Leaderboard>
      {evaluations.some(({ sealed }, index) => sealed || index > 0) && (
        <Card title="All evaluations">
          <EvaluationList evaluations={evaluations} token={token} />
        </Card>
      )}
    </>
  );
}
