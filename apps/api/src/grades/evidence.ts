import {
  correctnessMark,
  toHundredths,
  type CheckReport,
  type Game,
  type Mark,
  type MarkWeights,
  type RoundSummary,
} from "@clanmelee/engine";
import type { GradeBasis } from "@clanmelee/store";
import type { Grade } from "./schemas.ts";
import { sum } from "./weights.ts";

export type Evidence = Grade["evidence"] & { proposed: number | null };

export interface Findings {
  game: Game;
  weights: MarkWeights;
  hasFinal: boolean;
  basis: GradeBasis | undefined;
  report: CheckReport | undefined;
  /** Of the evaluation that the basis names. */
  rounds: RoundSummary[];
}

const AWAITED = {
  check: "An upload is still being checked.",
  final: "The final has not been played yet.",
  "late run": "This work was not in the final, and its own run has not ended yet.",
};

function faultsOf({ game, basis, rounds }: Findings): Evidence["faults"] {
  return rounds.flatMap(({ round, tier, facts, faults }) => {
    const fault = faults.find(({ entrant }) => entrant === basis!.evidence!.position);
    if (!fault) return [];
    const command = ["npx clanmelee check . --game", game.id, ...(game.examiner.optionsFor?.(facts) ?? [])].join(" ");
    return { ...fault, round, tier, facts, command };
  });
}

/** The check marks by the default weights. */
function reweighed(mark: Mark, full: Mark): Mark["parts"] {
  return full.parts.map((part, index) => {
    const { points, outOf } = mark.parts[index]!;
    return { ...part, points: toHundredths((part.outOf * points) / outOf) };
  });
}

export function weighEvidence(findings: Findings): Evidence {
  const { weights, hasFinal, basis, report, rounds } = findings;
  const problems = Map.groupBy(report?.problems ?? [], ({ kind }) => kind);
  const found = {
    typeErrors: problems.get("type")?.length ?? 0,
    kinds: report?.kinds ?? [],
    unmet: problems.get("kinds")?.map(({ message }) => message) ?? [],
    rounds: rounds.length,
    faults: faultsOf(findings),
  };
  const propose = (text: string, parts: Mark["parts"]): Evidence => ({
    ...found,
    basis: text,
    parts,
    proposed: sum(parts.map(({ points }) => points)),
  });
  if (!basis) return { ...propose("Nothing was submitted.", []), proposed: hasFinal ? 0 : null };
  if (basis.awaits) return { ...propose(AWAITED[basis.awaits], []), proposed: null };

  const kindIn = new Map(found.faults.map(({ round, kind }) => [round, kind]));
  const kinds = rounds.map(({ round }) => kindIn.get(round));
  const mark = correctnessMark(
    {
      loads: kinds.length === 0 || kinds.some((kind) => kind !== "compile"),
      hasTypeErrors: found.typeErrors > 0,
      rounds: kinds,
    },
    weights,
  );
  if (basis.evidence?.kind === "final") return propose("From the final's rounds.", mark.parts);
  if (basis.evidence) return propose("From a run of its own, since this work was not in the final.", mark.parts);
  return propose("From the check's trials, since no upload was accepted.", reweighed(report!.mark, mark));
}
