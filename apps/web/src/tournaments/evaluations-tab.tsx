import type { TournamentView } from "@clanmelee/client";
import { Card, Empty, Field } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { navigate } from "wouter/use-browser-location";
import { api } from "../api/client.ts";
import { useEvaluations, useGame, useIsStaff } from "../api/reads.ts";
import { EvaluationList } from "../evaluations/evaluation-list.tsx";
import { Form } from "../ui/form.tsx";
import { ExactTime } from "../ui/time.tsx";
import { FinalCard } from "./final-card.tsx";

export function EvaluationsTab({ tournament }: { tournament: TournamentView }): ReactNode {
  const { noun } = useGame(tournament.game);
  const { id, courseId, stage, nextPracticeAt } = tournament;
  const evaluations = useEvaluations(id);
  const isStaff = useIsStaff(courseId);

  async function start(body: { seed?: string }): Promise<void> {
    const started = await api.post("/api/tournaments/{id}/evaluations", { path: { id }, body });
    navigate(`/evaluations/${started.id}${started.stillChecking > 0 ? `?unchecked=${started.stillChecking}` : ""}`);
  }

  return (
    <div className="columns">
      <Card title="Evaluations" aside="Newest first">
        {stage === "open" && nextPracticeAt && (
          <p>
            The next practice starts by itself on <ExactTime at={nextPracticeAt} />.
          </p>
        )}
        {evaluations.length > 0 ? (
          <EvaluationList evaluations={evaluations} isStaff={isStaff} />
        ) : (
          <Empty title="None yet">
            {isStaff
              ? `Start a practice once ${noun}s are entered.`
              : `Hand in your ${noun}, and it will play in the first one.`}
          </Empty>
        )}
      </Card>
      <div className="stack">
        {isStaff && stage === "open" && (
          <Card title="Practice" aside="Plays every entered version">
            <Form submit="Start a practice" onSubmit={({ seed }) => start({ seed: seed || undefined })}>
              <Field label="Seed" name="seed" required={false} hint="Leave it empty for a new one" />
            </Form>
          </Card>
        )}
        <FinalCard tournament={tournament} finals={evaluations.filter(({ kind }) => kind === "final")} />
      </div>
    </div>
  );
}
