import type { ListedEvaluation, Receipt } from "@clanmelee/client";
import type { ReactNode } from "react";

type State = ListedEvaluation["status"] | Receipt["status"];

const TONES: Partial<Record<State, string>> = { accepted: "good", done: "good", rejected: "bad", failed: "bad" };

export function Status({ status }: { status: State }): ReactNode {
  return <span className={`tag ${TONES[status] ?? ""}`}>{status}</span>;
}
