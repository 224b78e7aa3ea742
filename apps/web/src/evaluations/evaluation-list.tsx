import type { ListedEvaluation } from "@clanmelee/api";
import { counted } from "@clanmelee/engine/wording";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { NEWEST_LISTED } from "../api/reads.ts";
import { Status } from "../ui/status.tsx";
import { When } from "../ui/time.tsx";

const TITLES: Record<ListedEvaluation["kind"], string> = {
  practice: "Practice",
  final: "The final",
  sparring: "Sparring",
  late: "Late run",
  rehearsal: "Rehearsal",
  luck: "A further seed",
};

export const titleOf = ({ kind }: ListedEvaluation): string => TITLES[kind];

export function RunTags({
  evaluation: { rerunOfId, setAsideAt, sealed },
}: {
  evaluation: ListedEvaluation;
}): ReactNode {
  return (
    <>
      {rerunOfId && <span className="tag gold">rerun</span>}
      {setAsideAt && <span className="tag bad">set aside</span>}
      {sealed && <span className="tag">not published</span>}
    </>
  );
}

function Item({
  evaluation,
  prefix,
  isStaff,
}: {
  evaluation: ListedEvaluation;
  prefix: string;
  isStaff: boolean;
}): ReactNode {
  const { id, kind, status, sealed, createdAt, roundCount } = evaluation;
  const mayOpen = isStaff || !sealed;
  const title = (
    <>
      <b>{titleOf(evaluation)}</b>, <When at={createdAt} />
    </>
  );
  return (
    <p className="row">
      {mayOpen ? <Link href={`${prefix}/evaluations/${id}`}>{title}</Link> : <span>{title}</span>}
      <Status status={status} />
      <RunTags evaluation={evaluation} />
      <span className="muted">{counted(roundCount, "round")}</span>
      {mayOpen && status === "done" && kind !== "sparring" && (
        <Link href={`${prefix}/evaluations/${id}/present`}>Present</Link>
      )}
    </p>
  );
}

export function EvaluationList({
  evaluations,
  prefix,
  isStaff = false,
}: {
  isStaff?: boolean;
  evaluations: ListedEvaluation[];
  prefix: string;
}): ReactNode {
  return (
    <ul className="list">
      {evaluations.map((evaluation) => (
        <li key={evaluation.id}>
          <Item evaluation={evaluation} prefix={prefix} isStaff={isStaff} />
        </li>
      ))}
      {evaluations.length === NEWEST_LISTED && (
        <li>
          <Link href="?older">Show older ones</Link>
        </li>
      )}
    </ul>
  );
}
