import { Empty } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useLeaderboard } from "../api/reads.ts";
import { LiveBoard } from "./live-board.tsx";

interface Props {
  path: string;
  /** What the addresses of its evaluations start with. */
  prefix: string;
  isStaff?: boolean;
  /** What to do while there is no evaluation. */
  children: ReactNode;
}

export function Leaderboard({ path, prefix, isStaff = false, children }: Props): ReactNode {
  const { evaluation, underWay } = useLeaderboard(path);
  if (!evaluation) return <Empty title="The field is empty">{children}</Empty>;
  return (
    <>
      {underWay && (
        <p className="notice">
          A new evaluation is under way.{" "}
          <Link href={`${prefix}/evaluations/${evaluation.id}`}>See the last finished one</Link>.
        </p>
      )}
      <LiveBoard path={`${prefix}/evaluations/${(underWay ?? evaluation).id}`} isStaff={isStaff} />
    </>
  );
}
