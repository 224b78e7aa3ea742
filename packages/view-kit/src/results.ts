import type { EvaluationResult, RoundPlan, RoundResult } from "@clanmelee/engine";

export interface Entrant {
  name: string;
  mine?: boolean;
  opponent?: boolean;
  owner?: string;
  ownerKnownAs?: string;
}

/** What the result pages need of an evaluation, whether it comes from the server or from a report file. */
export interface Results extends Pick<EvaluationResult, "rounds" | "standings"> {
  /** In line-up order. */
  entrants: Entrant[];
  plan: Pick<RoundPlan, "round" | "tier">[];
}

export interface RoundInFull extends RoundResult {
  places: number[];
  details: unknown;
  logs: { name: string; text: string }[];
}

export const leadersIn = ({ winner, leaders }: RoundResult): string[] => leaders ?? (winner === null ? [] : [winner]);
