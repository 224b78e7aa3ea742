import type { ListedEvaluation } from "@clanmelee/api";
import { counted } from "@clanmelee/engine/wording";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { Status, When } from "../ui/status.tsx";

export const titleOf = ({ final, sparringSubmissionId }: ListedEvaluation): string =>
  final ? "The final" : sparringSubmissionId ? "Sparring" : "Practice";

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
