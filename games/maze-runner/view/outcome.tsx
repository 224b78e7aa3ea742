import { formatCount } from "@clanmelee/engine/wording";
import { Failure, formatSeconds, type HandIn } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import type { Ending, Run } from "../src/rules/run.ts";
import { tally, type Tally } from "../src/rules/score.ts";

const HEADLINES: Record<Ending, string> = {
  escaped: "You escaped!",
  "out of lives": "Out of lives",
  "out of time": "Out of time",
};

/** The time bonus of a ranked run goes by the server's clock, so there is no final score until the server has answered. */
export function finalTally(run: Run, handIn: HandIn | undefined): Tally | undefined {
  if (handIn && !handIn.verdict && !handIn.refusal) return undefined;
  return tally(run, handIn?.verdict?.milliseconds);
}

export function Outcome({ ending, final }: { ending: Ending; final: Tally | undefined }): ReactNode {
  return (
    <>
      <strong>{HEADLINES[ending]}</strong>
      {final && (
        <p>
          {ending === "escaped" &&
            `${final.points} for coins and hits + ${final.lifeBonus} for lives + ${final.timeBonus} for time = `}
          <b>{formatCount(final.score)} points</b>
        </p>
      )}
    </>
  );
}

export function Verdict({ verdict, refusal, hasFailed }: HandIn): ReactNode {
  if (refusal) return <Failure error={refusal} />;
  if (hasFailed) {
    return (
      <p className="notice">
        The server has not confirmed your run yet. It is saved in this browser, and this page keeps sending it. The
        server's clock runs until it arrives.
      </p>
    );
  }
  if (!verdict) return <p className="muted">The server is replaying your moves…</p>;
  const { score, milliseconds, isBest } = verdict;
  return (
    <p className={isBest ? "notice good" : "notice"}>
      Verified: {formatCount(score)} points in {formatSeconds(milliseconds)}.{" "}
      {isBest ? "That is your best!" : "Your best stands."}
    </p>
  );
}
