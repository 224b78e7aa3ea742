import type { ListedEvaluation } from "@clanmelee/api";
import { counted } from "@clanmelee/engine/wording";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { Status, When } from "../ui/status.tsx";

const TITLES: Record<ListedEvaluation["kind"], string> = {
  practice: "Practice",
  final: "The final",
  sparring: "Sparring",
  late: "Late run",
  rehearsal: "Rehearsal",
  luck: "A further seed",
};

export const titleOf = ({ kind }: ListedEvaluation): string => TITLES[kind];

export function EvaluationList({
  evaluations,
  prefix,
}: {
  evaluations: ListedEvaluation[];
  prefix: string;
}): ReactNode {
  return (
    <ul className="list">
      {evaluations.map((evaluation) => (
        <li key={evaluation.id}>
          <p className="row">
            <Link href={`${prefix}/evaluations/${evaluation.id}`}>
              <b>{titleOf(evaluation)}</b>, <When at={evaluation.createdAt} />
            </Link>
            <Status status={evaluation.status} />
            <span className="muted">{counted(evaluation.roundCount, "round")}</span>
            {evaluation.status === "done" && !evaluation.sparringSubmissionId && (
              <Link href={`${prefix}/evaluations/${evaluation.id}/present`}>Present</Link>
            )}
          </p>
        </li>
      ))}
    </ul>
  );
}
