import { Card } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { usePublished } from "../api/reads.ts";
import { EvaluationList } from "../evaluations/evaluation-list.tsx";
import { Leaderboard } from "../evaluations/leaderboard.tsx";
import { Heading } from "../ui/heading.tsx";

export function PublicPage({ token }: { token: string }): ReactNode {
  const { name, evaluations } = usePublished(token);
  const path = `/public/${token}`;
  return (
    <>
      <Heading title={name} above="Leaderboard" />
      <Leaderboard path={path} prefix={path}>
        Keep this page open. It fills in when an evaluation starts.
      </Leaderboard>
      {evaluations.some(({ sealed }, index) => sealed || index > 0) && (
        <Card title="All evaluations">
          <EvaluationList evaluations={evaluations} prefix={path} />
        </Card>
      )}
    </>
  );
}
