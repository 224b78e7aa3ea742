import type { ListedEvaluation } from "@clanmelee/client";
import { counted } from "@clanmelee/engine/wording";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { pageOf } from "../api/evaluation-address.ts";
import { NEWEST_LISTED } from "../api/reads.ts";
import { Status } from "../ui/status.tsx";
import { ShortTime } from "../ui/time.tsx";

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
  token,
  isStaff,
}: {
  evaluation: ListedEvaluation;
  token?: string;
  isStaff: boolean;
}): ReactNode {
  const { id, status, sealed, createdAt, roundCount } = evaluation;
  const page = pageOf({ id, token });
  const mayOpen = isStaff || !sealed;
  const title = (
    <>
      <b>{titleOf(evaluation)}</b>, <ShortTime at={createdAt} />
    </>
  );
  return (
    <p className="row">
      {mayOpen ? <Link href={page}>{title}</Link> : <span>{title}</span>}
      <Status status={status} />
      <RunTags evaluation={evaluation} />
      <span className="muted">{counted(roundCount, "round")}</span>
      {mayOpen && status === "done" && <Link href={`${page}/present`}>Present</Link>}
    </p>
  );
}

/** The last item of a list that may have been cut short. */
export function OlderLink({ listed }: { listed: number }): ReactNode {
  return (
    listed === NEWEST_LISTED && (
      <li>
        <Link href="?older">Show older ones</Link>
      </li>
    )
  );
}

export function EvaluationList({
  evaluations,
  token,
  isStaff = false,
}: {
  isStaff?: boolean;
  evaluations: ListedEvaluation[];
  token?: string;
}): ReactNode {
  return (
    <ul className="list">
      {evaluations.map((evaluation) => (
        <li key={evaluation.id}>
          <Item evaluation={evaluation} token={token} isStaff={isStaff} />
        </li>
      ))}
      <OlderLink listed={evaluations.length} />
    </ul>
  );
}
