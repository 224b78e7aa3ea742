import { formatCount } from "@clanmelee/engine/wording";
import { Failure, formatSeconds, type HighScoreClient } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import type { Ending, Run } from "../src/rules/run.ts";
import { tally } from "../src/rules/score.ts";

const HEADLINES: Record<Ending, string> = {
  escaped: "You escaped!",
  "out of lives": "Out of lives",
  "out of time": "Out of time",
};

export function Outcome({ run }: { run: Run }): ReactNode {
  const { points, lifeBonus, timeBonus, score } = tally(run);
  return (
    <>
      <strong>{HEADLINES[run.ending!]}</strong>
      <p>
        {run.ending === "escaped" && `${points} for coins and hits + ${lifeBonus} for lives + ${timeBonus} for time = `}
        <b>{formatCount(score)} points</b>
      </p>
    </>
  );
}

interface VerdictProps {
  verdict: Awaited<ReturnType<HighScoreClient["handIn"]>> | undefined;
  error: Error | null;
}

export function Verdict({ verdict, error }: VerdictProps): ReactNode {
  if (!verdict) return error ? <Failure error={error} /> : <p className="muted">The server is replaying your moves…</p>;
  const { score, milliseconds, isBest } = verdict;
  return (
    <p className={isBest ? "notice good" : "notice"}>
      Verified: {formatCount(score)} points in {formatSeconds(milliseconds)}.{" "}
      {isBest ? "That is your best!" : "Your best stands."}
    </p>
  );
}
