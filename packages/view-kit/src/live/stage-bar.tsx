import { LIVE_STAGES, type LiveStage } from "@clanmelee/engine/live";
import { counted } from "@clanmelee/engine/wording";
import { useMutation } from "@tanstack/react-query";
import { useEffect, useRef, type ReactNode } from "react";
import { Failure } from "../index.ts";
import "./live.css";
import type { LiveRound } from "./use-live-round.ts";

type Round = Omit<LiveRound, "addAnswer">;

const TITLES: Record<LiveStage, string> = { join: "Join", play: "Play", report: "Report", ranking: "Ranking" };

const secondsIn = (milliseconds: number): number => Math.ceil(milliseconds / 1000);

function describeStatus({ stage, hasJoined, wantsToPlay, answer, isSent }: Round): string {
  if (!hasJoined && !wantsToPlay) return stage === "join" ? "Join now to play this round." : "You are watching.";
  if (!hasJoined) return stage === "join" ? "Joining…" : "You are in the queue.";
  if (stage === "join") return "You are in. Get ready!";
  if (stage === "play") return "Go!";
  if (stage === "ranking") return wantsToPlay ? "You will play the next round too." : "That was your last round.";
  if (answer === undefined) return "Time is up.";
  return isSent ? "Time is up. Your answer is in." : "Time is up. Sending your answer…";
}

function EndButton({ number, end }: { number: number; end: NonNullable<Round["end"]> }): ReactNode {
  const { mutate, isPending, error } = useMutation({ mutationFn: () => end(number) });
  const question = `End round ${number} for everyone? Its remaining stages are skipped, and the next round opens at once. Players keep their points.`;
  return (
    <>
      <button onClick={() => !isPending && confirm(question) && mutate()}>End this round</button>
      <Failure error={error} />
    </>
  );
}

/** The stages with their countdown, and the button that joins and leaves. */
export function StageBar({ round }: { round: Round }): ReactNode {
  const { stage, wantsToPlay, error } = round;
  const isWaiting = !round.hasJoined && stage !== "join";
  const isPlaying = round.hasJoined && stage === "play";
  const bar = useRef<HTMLElement>(null);
  // On a small screen, the countdown and the puzzle fit only without the page's heading.
  useEffect(() => {
    if (isPlaying) bar.current!.scrollIntoView();
  }, [isPlaying]);
  return (
    <section ref={bar} className="card stage-bar" aria-label="Live round">
      <div className="row">
        <b className="countdown" role="timer" aria-label="Seconds left in this stage">
          {secondsIn(round.msLeft)}
        </b>
        <ol aria-label="Stages">
          {LIVE_STAGES.map((name) => (
            <li key={name} aria-current={name === stage ? "step" : undefined}>
              {TITLES[name]}
              <progress aria-hidden max={round.stageMs} value={name === stage ? round.msLeft : 0} />
            </li>
          ))}
        </ol>
        <button className={wantsToPlay ? undefined : "primary"} onClick={() => round.setWantsToPlay(!wantsToPlay)}>
          {wantsToPlay ? "Leave" : "Join"}
        </button>
      </div>
      <div className="row">
        <p>
          <strong role="status">{describeStatus(round)}</strong>
          {isWaiting && ` Next round in ${counted(secondsIn(round.msToNextRound), "second")}.`}
        </p>
        <p className="muted">
          Round {round.number} · your total is {counted(round.total, "point")}
        </p>
        {round.end && <EndButton key={round.number} number={round.number} end={round.end} />}
      </div>
      {round.followsEarlyEnd && <p className="notice">Staff ended round {round.number - 1} early.</p>}
      <Failure error={error} />
    </section>
  );
}
