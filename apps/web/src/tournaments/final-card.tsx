import type { ListedEvaluation, TournamentView } from "@clanmelee/client";
import { counted } from "@clanmelee/engine/wording";
import { Card, Checkbox } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { api } from "../api/client.ts";
import { isUnderWay, useChecks, useEvaluation, useExtensions, useRole } from "../api/reads.ts";
import { SatOutNotice } from "../results/sat-out-notice.tsx";
import { Action, Form } from "../ui/form.tsx";
import { ExactTime } from "../ui/time.tsx";
import { isFinalPlayed } from "./stages.ts";

interface Props {
  tournament: TournamentView;
  /** Newest first. */
  finals: ListedEvaluation[];
}

function StartForm({ tournament: { id, stage, deadline } }: Pick<Props, "tournament">): ReactNode {
  const now = new Date().toISOString();
  const running = useExtensions(id).filter(({ until }) => until > now && until > (deadline ?? ""));
  const checking = useChecks(id).pending;

  const closing = stage === "open" ? ` This closes the tournament${deadline ? " before its deadline" : ""}.` : "";

  async function start(_: unknown, form: FormData): Promise<void> {
    const body = { final: true, cutExtensions: form.has("cut"), skipChecks: form.has("skip") };
    navigate(`/evaluations/${(await api.post("/api/tournaments/{id}/evaluations", { path: { id }, body })).id}`);
  }

  return (
    <Form submit="Start the final" question={() => `Start the final?${closing}`} onSubmit={start}>
      <p>
        <Link href={`/tournaments/${id}/rehearsal`}>Rehearse it</Link> first. Only staff see its results until they are
        published.
      </p>
      {running[0] && (
        <div className="notice stack">
          <p>
            {counted(running.length, "extension")} still running, the last until <ExactTime at={running[0].until} />.
            What those students hand in after the final gets a mark. Only what they have entered now plays for a bonus,
            unless the final is started again.
          </p>
          <Checkbox label="Cut the extensions short" name="cut" required />
        </div>
      )}
      {checking > 0 && (
        <div className="notice stack">
          <p>The final will wait for {counted(checking, "check")}.</p>
          <Checkbox
            label="Do not wait: those uploads get a mark, and only earlier versions play for a bonus"
            name="skip"
          />
        </div>
      )}
    </Form>
  );
}

function SatOutInFinal({ final }: { final: ListedEvaluation }): ReactNode {
  return <SatOutNotice rounds={useEvaluation({ id: final.id }).rounds} isStaff />;
}

function askAboutReopening({ tournament, finals }: Props): string {
  const sentences = [
    "Reopen the tournament? The final is set aside and no longer counts, but it stays listed for everyone.",
    finals.some(isUnderWay) && "The run that is under way is cancelled.",
    tournament.marksPublishedAt && "The published marks are withdrawn, so students no longer see them.",
    tournament.deadline && "A deadline that has passed must be moved too.",
  ];
  return sentences.filter(Boolean).join(" ");
}

function FinalActions({ tournament, finals }: Props): ReactNode {
  const { id, stage, closedAt } = tournament;
  const hasUnpublishedResults =
    finals.some(({ status, sealed, setAsideAt }) => status === "done" && sealed && !setAsideAt) &&
    !finals.some(isUnderWay);
  return (
    <div className="row">
      {hasUnpublishedResults && (
        <Action
          primary
          question="Show the results and the seed to everyone? This cannot be undone."
          run={() => api.post("/api/tournaments/{id}/publish", { path: { id } })}
        >
          {stage === "review" ? "Publish the results" : "Publish the rerun"}
        </Action>
      )}
      {closedAt && stage !== "published" && (
        <Action
          question={askAboutReopening({ tournament, finals })}
          run={() => api.post("/api/tournaments/{id}/reopen", { path: { id } })}
        >
          Reopen
        </Action>
      )}
    </div>
  );
}

export function FinalCard({ tournament, finals }: Props): ReactNode {
  const { courseId, closedAt, finalSeed, finalSeedHash } = tournament;
  const role = useRole(courseId);
  const finished = finals.find(({ status, setAsideAt }) => status === "done" && !setAsideAt);
  const mayStart = !isFinalPlayed(tournament) && !finals.some(isUnderWay);
  return (
    <Card title="The final">
      <p>Its seed was drawn when the tournament was created, so nobody can shop for one. Its SHA-256 is:</p>
      <pre>{finalSeedHash}</pre>
      <p>{finalSeed ? "The seed is:" : "The seed itself is shown with the published results."}</p>
      {finalSeed && <pre>{finalSeed}</pre>}
      {role !== "student" && mayStart && <StartForm tournament={tournament} />}
      {role !== "student" && finished && <SatOutInFinal final={finished} />}
      {role === "instructor" && closedAt && <FinalActions tournament={tournament} finals={finals} />}
    </Card>
  );
}
