import {
  sharesInReport,
  weighMark,
  type CheckReport,
  type Game,
  type MarkShares,
  type MarkWeights,
  type RoundSummary,
} from "@clanmelee/engine";
import type { GradeBasis } from "@clanmelee/grading";
import type { EvaluationStatus } from "@clanmelee/store";
import type { Grade } from "./schemas.ts";

export type Evidence = Grade["evidence"] & { proposed: number | null };

export interface Findings {
  game: Game;
  weights: MarkWeights;
  hasFinal: boolean;
  basis: GradeBasis | undefined;
  report: CheckReport | undefined;
  /** Of the graded version's newest late run, if it has one. */
  lateRunStatus: EvaluationStatus | undefined;
  /** Of the evaluation that the basis names. They explain the mark, and do not decide it. */
  rounds: RoundSummary[];
}

const AWAITED = {
  check: "An upload is still being checked.",
  final: "The final has not been played yet.",
  "late run": "This work was not in the final, and its own run has not ended yet.",
};

const STOPPED: Partial<Record<EvaluationStatus, string>> = {
  cancelled: "This work was not in the final, and its own run was cancelled. Staff can start it again.",
  failed: "This work was not in the final, and its own run has failed. Staff can start it again.",
};

const SOURCES = {
  final: "From the final's rounds.",
  late: "From a run of its own, since this work was not in the final.",
  check: "From the check's trials, since no upload was accepted.",
};

const NOT_STORED =
  "A worker of an older version ended this evaluation, and stored no mark. Staff must upgrade the worker and rerun it.";

function faultsOf({ game, basis, rounds }: Findings): Evidence["faults"] {
  return rounds.flatMap(({ round, tier, facts, faults }) => {
    const fault = faults.find(({ entrant }) => entrant === basis!.evidence!.position);
    if (!fault) return [];
    const command = ["npx clanmelee check . --game", game.id, ...(game.examiner.optionsFor?.(facts) ?? [])].join(" ");
    return { ...fault, round, tier, facts, command };
  });
}

export function weighEvidence(findings: Findings): Evidence {
  const { weights, hasFinal, basis, report, lateRunStatus, rounds } = findings;
  const problems = Map.groupBy(report?.problems ?? [], ({ kind }) => kind);
  const found = {
    typeErrors: problems.get("type")?.length ?? 0,
    kinds: report?.kinds ?? [],
    unmet: problems.get("kinds")?.map(({ message }) => message) ?? [],
    rounds: rounds.length,
    faults: faultsOf(findings),
  };
  const proposeNone = (text: string): Evidence => ({ ...found, basis: text, parts: [], proposed: null });
  const propose = (text: string, shares: MarkShares): Evidence => {
    const { parts, points } = weighMark(shares, weights);
    return { ...found, basis: text, parts, proposed: points };
  };
  if (!basis) return { ...proposeNone("Nothing was submitted."), proposed: hasFinal ? 0 : null };
  const { awaits, evidence, stored } = basis;
  const stopped = awaits === "late run" && lateRunStatus && STOPPED[lateRunStatus];
  if (awaits) return proposeNone(stopped || AWAITED[awaits]);
  if (!evidence) return propose(SOURCES.check, stored ?? sharesInReport(report!.mark));
  if (!stored) return proposeNone(NOT_STORED);
  // Versions with the same bundle share an evaluation, but a file of types alone can differ between them.
  return propose(SOURCES[evidence.kind], found.typeErrors > 0 ? { ...stored, compiles: 0 } : stored);
}
