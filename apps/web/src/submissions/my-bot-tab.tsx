import type { TournamentView } from "@clanmelee/client";
import { Card, Empty } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { api } from "../api/client.ts";
import { useGame, useSparrings, useSubmissions } from "../api/reads.ts";
import { HandInNotice } from "../tournaments/hand-in-notice.tsx";
import { mayHandIn } from "../tournaments/stages.ts";
import { DropZone } from "./drop-zone.tsx";
import { Notice } from "./notice.tsx";
import { Sparrings } from "./sparrings.tsx";
import { Versions } from "./versions.tsx";

export default function MyBotTab({ tournament }: { tournament: TournamentView }): ReactNode {
  const { noun } = useGame(tournament.game);
  const { id, game } = tournament;
  const mayChange = mayHandIn(tournament);
  const submissions = useSubmissions(id);
  const sparrings = useSparrings(id);
  const entered = submissions.find((submission) => submission.entered);
  const [newest] = submissions;
  return (
    <>
      {newest?.status === "rejected" && (
        <p className="notice bad">
          Your newest upload, <Link href={`/submissions/${newest.id}`}>version {newest.versionLabel}</Link>, was
          rejected. {entered ? `Version ${entered.versionLabel} is entered.` : "You have no version entered."}
        </p>
      )}
      {entered && <Notice submission={entered.id} />}
      <div className="columns">
        <Card title="Hand in a version" aside={mayChange && "As often as you like"}>
          {mayChange && <HandInNotice tournament={tournament} />}
          {mayChange ? (
            <DropZone tournament={id} />
          ) : (
            <Empty title="The tournament is closed">
              {entered && "Your entered version counts. "}To hand in {entered ? "more" : "now"}, ask staff for an
              extension.
            </Empty>
          )}
          <p>
            No {noun} yet?{" "}
            <a href={api.url("/api/games/{id}/starter.zip", { path: { id: game } })} download>
              Download the starter
            </a>
            , unzip it and follow its README. It helps to <Link href={`/rules/${game}`}>read the rules</Link> first.
          </p>
        </Card>
        <div className="stack">
          <Card title="Your versions" aside="The entered one plays in evaluations">
            {submissions.length > 0 ? (
              <Versions submissions={submissions} areOwn />
            ) : (
              <Empty title="Nothing handed in yet">
                The starter plays as it is. Hand it in to see how checks work.
              </Empty>
            )}
          </Card>
          <Card title="Sparring" aside="Only you and staff see it">
            {sparrings.length > 0 ? (
              <Sparrings sparrings={sparrings} />
            ) : (
              <p className="muted">Press Spar beside an accepted version to try it against the example {noun}s.</p>
            )}
          </Card>
        </div>
      </div>
    </>
  );
}
