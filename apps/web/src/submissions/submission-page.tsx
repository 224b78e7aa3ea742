import type { SourceLocation } from "@clanmelee/engine";
import { describePerson, describePlaceInQueue } from "@clanmelee/messages";
import { Card, Loading } from "@clanmelee/view-kit";
import { useState, type ReactNode } from "react";
import { Link } from "wouter";
import { api } from "../api/client.ts";
import { useAccount, useSubmission, useSubmissions, useTournament } from "../api/reads.ts";
import { PersonName } from "../roster/person.tsx";
import { Heading } from "../ui/heading.tsx";
import { Status } from "../ui/status.tsx";
import { ExactTime, ShortTime } from "../ui/time.tsx";
import { Notice } from "./notice.tsx";
import { Report } from "./report.tsx";
import { Source } from "./source.tsx";
import { EnterAction, OwnersActions, Versions, VersionTags } from "./versions.tsx";

function OtherVersions({ tournament, owner, shown }: { tournament: string; owner: string; shown: string }): ReactNode {
  const others = useSubmissions(tournament, owner).filter(({ id }) => id !== shown);
  return (
    others.length > 0 && (
      <Card title="Other versions">
        <Versions submissions={others} areOwn={false} />
      </Card>
    )
  );
}

export default function SubmissionPage({ id }: { id: string }): ReactNode {
  const submission = useSubmission(id);
  const { tournamentId, versionLabel, botName, owner, ownerMayHandIn, status, createdAt, report, sha256 } = submission;
  const isOwn = useAccount()?.id === owner.id;
  const [place, setPlace] = useState<Partial<SourceLocation>>();
  const back = (
    <Link href={`/tournaments/${tournamentId}/${isOwn ? "mine" : "submissions"}`}>
      {useTournament(tournamentId).name}
    </Link>
  );
  return (
    <>
      <Heading title={`Version ${versionLabel}${botName ? ` of ${botName}` : ""}`} above={back}>
        {isOwn ? (
          <OwnersActions submission={submission} />
        ) : (
          <EnterAction
            submission={submission}
            question={`Grade this version of the work of ${describePerson(owner)}? That goes into the audit log.`}
          />
        )}
        <a className="button" href={api.url("/api/submissions/{id}/file", { path: { id } })} download>
          Download
        </a>
      </Heading>
      <p className="row" role="status">
        <Status status={status} />
        <VersionTags submission={submission} />
        <span className="muted">
          <PersonName person={owner} /> · <ShortTime at={createdAt} />
        </span>
      </p>
      {status === "rejected" && isOwn && (
        <p className="notice bad">
          This version cannot play.{" "}
          {ownerMayHandIn
            ? "Fix the errors below, and hand it in again."
            : "The time to hand in has ended, so another needs an extension from staff."}
        </p>
      )}
      <Notice submission={id} />
      {status === "checking" && (
        <Loading>It has arrived. {describePlaceInQueue(submission.placeInQueue)} The report will appear here.</Loading>
      )}
      {report && (
        <div className="columns narrow-first">
          <div className="stack">
            <Report report={report} onLocate={(problem) => setPlace({ ...problem })} />
            <OtherVersions tournament={tournamentId} owner={owner.id} shown={id} />
          </div>
          <Source submission={id} problems={report.problems} place={place} onLocate={setPlace} />
        </div>
      )}
      <small className="muted">
        Receipt <code>{id}</code>: received on <ExactTime at={createdAt} />, with the SHA-256 <code>{sha256}</code>
      </small>
    </>
  );
}
