import type { EvaluationView } from "@clanmelee/client";
import { counted } from "@clanmelee/engine/wording";
import prettyMs from "pretty-ms";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { api } from "../api/client.ts";
import { pageOf, type EvaluationAddress } from "../api/evaluation-address.ts";
import { isUnderWay, useEvaluation, useGame } from "../api/reads.ts";
import { ResultsOverview } from "../results/results-overview.tsx";
import { Action } from "../ui/form.tsx";
import { Status } from "../ui/status.tsx";
import { ShortTime } from "../ui/time.tsx";
import { DifferencesCard } from "./differences-card.tsx";
import { RunTags, titleOf } from "./evaluation-list.tsx";

function describeWait({ status, waitsForChecks, progress: { secondsLeft } }: EvaluationView): string {
  if (waitsForChecks) return "waiting for the checks of uploads that came in time";
  if (status === "queued") return "waiting for a worker";
  return secondsLeft === null
    ? "estimating the time left"
    : `about ${prettyMs(secondsLeft * 1000, { unitCount: 2 })} left`;
}

function askAboutCancelling({ kind, rerunOfId }: EvaluationView): string | undefined {
  if (kind !== "final") return undefined;
  const effect = "The rounds played so far will not count, and everyone will see that it was cancelled.";
  return rerunOfId
    ? `Cancel this rerun of the final? ${effect}`
    : `Cancel the final? ${effect} The tournament stays closed, with no result until the final is played again.`;
}

function Controls({ evaluation }: { evaluation: EvaluationView }): ReactNode {
  const path = { id: evaluation.id };
  if (isUnderWay(evaluation))
    return (
      <Action question={askAboutCancelling(evaluation)} run={() => api.post("/api/evaluations/{id}/cancel", { path })}>
        Cancel
      </Action>
    );
  const rerun = async (): Promise<void> =>
    navigate(`/evaluations/${(await api.post("/api/evaluations/{id}/rerun", { path })).id}`);
  const { kind, status, sealed, setAsideAt } = evaluation;
  const question = kind === "final" ? "Rerun the final with the same seed? Everyone will see that you did." : undefined;
  return (
    <>
      {["practice", "final", "late"].includes(kind) && !setAsideAt && (
        <Action question={question} run={rerun}>
          Rerun
        </Action>
      )}
      {status === "done" && !sealed && kind !== "rehearsal" && (
        <a className="button" href={api.url("/api/evaluations/{id}/export", { path })} download>
          Export
        </a>
      )}
    </>
  );
}

export function LiveResults({ address, isStaff }: { address: EvaluationAddress; isStaff: boolean }): ReactNode {
  const evaluation = useEvaluation(address);
  const page = pageOf(address);
  const { status, failure, createdAt, entrants, rounds, plan, progress, seed } = evaluation;
  const { noun } = useGame(evaluation.game);
  return (
    <>
      <div className="heading">
        <p className="row">
          <b>{titleOf(evaluation)}</b>
          <span role="status">
            <Status status={status} />
          </span>
          <RunTags evaluation={evaluation} />
          <span className="muted">
            <ShortTime at={createdAt} /> · {counted(entrants.length, noun)}
          </span>
        </p>
        <div className="row">
          {isStaff && <Controls evaluation={evaluation} />}
          {status === "done" && (
            <Link className="button" href={`${page}/present`}>
              Present
            </Link>
          )}
        </div>
      </div>
      {isUnderWay(evaluation) && (
        <div className="card">
          <p>
            <b>
              {rounds.length} of {plan.length} rounds
            </b>
            , {describeWait(evaluation)}
          </p>
          <progress aria-label="Progress" value={progress.fraction} />
        </div>
      )}
      {(status === "failed" || status === "cancelled") && (
        <p className="notice bad">
          It stopped after {rounds.length} of {plan.length} rounds and does not count. {failure}{" "}
          {evaluation.sparringSubmissionId ? "You can spar again." : "An instructor can rerun it."}
        </p>
      )}
      {!evaluation.waitsForChecks && <ResultsOverview results={evaluation} base={page} isStaff={isStaff} />}
      {rounds.length > 0 && <DifferencesCard evaluation={evaluation} path={page} />}
      <small className="muted">
        Seed: {seed === null ? "secret until the results are published" : <code>{seed}</code>}
      </small>
    </>
  );
}
