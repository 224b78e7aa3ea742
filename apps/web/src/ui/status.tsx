import type { ListedEvaluation, Receipt } from "@clanmelee/api";
import { formatInstant } from "@clanmelee/engine/wording";
import type { ReactNode } from "react";

type State = ListedEvaluation["status"] | Receipt["status"];

const TONES: Partial<Record<State, string>> = { accepted: "good", done: "good", rejected: "bad", failed: "bad" };

export function Status({ status }: { status: State }): ReactNode {
  return <span className={`tag ${TONES[status] ?? ""}`}>{status}</span>;
}

export function When({ at }: { at: string }): ReactNode {
  return (
    <time dateTime={at} title={formatInstant(at)}>
      {new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}
    </time>
  );
}

/** For deadlines and receipts: to the second, and with the time zone's name. */
export function Exactly({ at }: { at: string }): ReactNode {
  return <time dateTime={at}>{formatInstant(at)}</time>;
}
