import type { LeaderboardView } from "@clanmelee/client";
import { Empty } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { pageOf } from "../api/evaluation-address.ts";
import { LiveResults } from "./live-results.tsx";

interface Props {
  leaderboard: LeaderboardView;
  /** Of the public link, if it is seen through one. */
  token?: string;
  isStaff?: boolean;
  /** What to do while there is no evaluation. */
  children: ReactNode;
}

export function Leaderboard({ leaderboard, token, isStaff = false, children }: Props): ReactNode {
  const { evaluation, underWay } = leaderboard;
  if (!evaluation) return <Empty title="No results yet">{children}</Empty>;
  return (
    <>
      {underWay && (
        <p className="notice">
          A new evaluation is under way.{" "}
          <Link href={pageOf({ id: evaluation.id, token })}>See the last finished one</Link>.
        </p>
      )}
      <LiveResults address={{ id: (underWay ?? evaluation).id, token }} isStaff={isStaff} />
    </>
  );
}
