import type { ListedSubmission } from "@clanmelee/client";
import { counted, labelOf } from "@clanmelee/engine/wording";
import { formatPlace } from "@clanmelee/messages";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { api } from "../api/client.ts";
import { useTournament } from "../api/reads.ts";
import { mayHandIn } from "../tournaments/stages.ts";
import { Action } from "../ui/form.tsx";
import { Status } from "../ui/status.tsx";
import { ShortTime } from "../ui/time.tsx";

export function VersionLink({ submission: { id, versionLabel, status } }: { submission: ListedSubmission }): ReactNode {
  return (
    <>
      <Link href={`/submissions/${id}`}>Version {versionLabel}</Link> <Status status={status} />
    </>
  );
}

export function VersionTags({ submission: { entered, late, byStaff } }: { submission: ListedSubmission }): ReactNode {
  return (
    <>
      {entered && <span className="tag gold">entered</span>} {late && <span className="tag bad">after the final</span>}{" "}
      {byStaff && <span className="tag">by staff</span>}
    </>
  );
}

function CheckSummary({ check }: { check: NonNullable<ListedSubmission["check"]> }): ReactNode {
  const { points, outOf, errors, firstError } = check;
  return (
    <p>
      Likely mark: {points} of {outOf}{" "}
      {firstError && (
        <>
          <span className="tag bad">{counted(errors, "error")}</span>{" "}
          <small className="muted">
            {labelOf(firstError.kind)}
            {formatPlace(firstError)}
            {errors > 1 && ", …"}
          </small>
        </>
      )}
    </p>
  );
}

export function EnterAction({
  submission: { id, status, entered },
  question,
}: {
  submission: ListedSubmission;
  question?: string;
}): ReactNode {
  if (status !== "accepted" || entered) return null;
  return (
    <Action question={question} run={() => api.post("/api/submissions/{id}/enter", { path: { id } })}>
      Enter this version
    </Action>
  );
}

export function OwnersActions({ submission }: { submission: ListedSubmission }): ReactNode {
  const { id, status, tournamentId } = submission;
  const mayChange = mayHandIn(useTournament(tournamentId));
  if (status !== "accepted") return null;
  const spar = async (): Promise<void> =>
    navigate(`/evaluations/${(await api.post("/api/submissions/{id}/spar", { path: { id } })).id}`);
  return (
    <>
      {mayChange && <EnterAction submission={submission} />}
      <Action run={spar}>Spar</Action>
    </>
  );
}

export function Versions({ submissions, areOwn }: { submissions: ListedSubmission[]; areOwn: boolean }): ReactNode {
  return (
    <ul className="list">
      {submissions.map((submission) => (
        <li key={submission.id}>
          <div className="heading">
            <div>
              <p>
                <VersionLink submission={submission} /> <VersionTags submission={submission} />
              </p>
              {submission.check && <CheckSummary check={submission.check} />}
              <small className="muted">
                <bdi>{submission.botName ?? submission.fileName}</bdi> · <ShortTime at={submission.createdAt} />
              </small>
            </div>
            {areOwn && (
              <div className="row">
                <OwnersActions submission={submission} />
              </div>
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}
