import type { FaultKind } from "./faults.ts";
import type { Mark } from "./report.ts";
import { sumOf } from "./sums.ts";

export interface MarkWeights {
  compiles: number;
  playsWithoutFault: number;
}

export const DEFAULT_MARK_WEIGHTS: MarkWeights = { compiles: 5, playsWithoutFault: 15 };

export interface MarkEvidence {
  loads: boolean;
  hasTypeErrors: boolean;
  /** For each round, the bot's fault in it, if any. */
  rounds: readonly (FaultKind | undefined)[];
}

/** A half rounds up, also where binary fractions put it just below: 1.005 * 100 is 100.49999999999999. */
export const toHundredths = (points: number): number => Math.round(Number((points * 100).toPrecision(12))) / 100;

export function correctnessMark(evidence: MarkEvidence, weights: MarkWeights = DEFAULT_MARK_WEIGHTS): Mark {
  const { loads, hasTypeErrors, rounds } = evidence;
  const cleanRounds = rounds.filter((fault) => fault === undefined).length;
  const earned: [title: string, outOf: number, share: number][] = [
    ["compiles", weights.compiles, hasTypeErrors ? 0 : 1],
    ["plays without a fault", weights.playsWithoutFault, cleanRounds / Math.max(1, rounds.length)],
  ];
  const parts = earned.map(([title, outOf, share]) => ({
    title,
    points: loads ? toHundredths(outOf * share) : 0,
    outOf,
  }));
  return {
    points: toHundredths(sumOf(parts, (part) => part.points)),
    outOf: sumOf(parts, (part) => part.outOf),
    parts,
  };
}
