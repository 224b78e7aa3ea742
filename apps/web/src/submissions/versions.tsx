import type { ListedEvaluation, ListedSubmission } from "@clanmelee/api";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { request } from "../api/request.ts";
import { Action } from "../ui/form.tsx";
import { Status, When } from "../ui/status.tsx";

export function VersionLink({ submission: { id, version, status } }: { submission: ListedSubmission }): ReactNode {
  return (
    <>
      <Link href={`/submissions/${id}`}>Version {version}</Link> <Status status={status} />
    </>
  );
}

export function OwnersActions({ submission: { id, status, entered } }: { submission: ListedSubmission }): ReactNode {
  if (status !== "accepted") return null;
  const spar = async (): Promise<void> =>
    navigate(`/evaluations/${(await request<ListedEvaluation>("POST", `/submissions/${id}/spar`)).id}`);
  return (
    <>
      {!entered && <Action run={() => request("POST", `/submissions/${id}/enter`)}>Enter this version</Action>}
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
                <VersionLink submission={submission} />{" "}
                {submission.entered && <span className="tag gold">entered</span>}
              </p>
              <small className="muted">
                <bdi>{submission.botName ?? submission.fileName}</bdi> · <When at={submission.createdAt} />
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
