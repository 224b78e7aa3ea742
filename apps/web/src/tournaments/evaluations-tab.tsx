import type { StartedEvaluation, TournamentView } from "@clanmelee/api";
import type { ReactNode } from "react";
import { navigate } from "wouter/use-browser-location";
import { useEvaluations, useIsStaff } from "../api/reads.ts";
import { request } from "../api/request.ts";
import { EvaluationList } from "../evaluations/evaluation-list.tsx";
import { Card } from "../ui/card.tsx";
import { Field } from "../ui/field.tsx";
import { Action, Form } from "../ui/form.tsx";
import { Empty } from "../ui/states.tsx";

export function EvaluationsTab({
  tournament: { id, courseId, finalSeedHash },
}: {
  tournament: TournamentView;
}): ReactNode {
  const evaluations = useEvaluations(id, "evaluations");
  const isStaff = useIsStaff(courseId);

  async function start(order: { seed?: string; final?: boolean }): Promise<void> {
    const started = await request<StartedEvaluation>("POST", `/tournaments/${id}/evaluations`, order);
    navigate(`/evaluations/${started.id}${started.stillChecking > 0 ? `?unchecked=${started.stillChecking}` : ""}`);
  }

  return (
    <div className="columns">
      <Card title="Evaluations" aside="Newest first">
        {evaluations.length > 0 ? (
          <EvaluationList evaluations={evaluations} prefix="" />
        ) : (
          <Empty title="None yet">
            {isStaff
              ? "Start a practice once two clans are entered."
              : "Hand in your clan, and it will play in the first one."}
          </Empty>
        )}
      </Card>
      <div className="stack">
        {isStaff && (
          <Card title="Practice" aside="Plays every entered version">
            <Form submit="Start a practice" onSubmit={({ seed }) => start({ seed: seed || undefined })}>
              <Field label="Seed" name="seed" required={false} hint="Leave it empty for a new one" />
            </Form>
          </Card>
        )}
        <Card title="The final">
          <p>
            Its seed was drawn when the tournament was created, and stays secret until the results are published. Its
            SHA-256 is:
          </p>
          <pre>{finalSeedHash}</pre>
          {isStaff && (
            <div className="row">
              <Action question="Start the final? This closes the tournament." run={() => start({ final: true })}>
                Start the final
              </Action>
            </div>
          )}
        </Card>
      </div>
    </div>
  );
}
