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

/** A mark before it is weighted: how much of each part was earned, from 0 to 1. It is stored in this form. */
export interface MarkShares {
  compiles: number;
  /** These divide the weight of play in the ratio of their portions. Only marks of version 0.1 have several. */
  play: { title: string; portion: number; earned: number }[];
}

/** A half rounds up, also where binary fractions put it just below: 1.005 * 100 is 100.49999999999999. */
export const toHundredths = (points: number): number => Math.round(Number((points * 100).toPrecision(12))) / 100;

const sharesWith = (compiles: boolean, earned: number): MarkShares => ({
  compiles: compiles ? 1 : 0,
  play: [{ title: "plays without a fault", portion: 1, earned }],
});

export function sharesEarned({ loads, hasTypeErrors, rounds }: MarkEvidence): MarkShares {
  const cleanRounds = loads ? rounds.filter((fault) => fault === undefined).length : 0;
  return sharesWith(loads && !hasTypeErrors, cleanRounds / Math.max(1, rounds.length));
}

/** With this many rounds, every hundredth of a default weight is a whole number of them. */
const FINEST_ROUND_COUNT = 1500;

/**
 * Recovers the shares from a check's report. A report of version 0.1 has three parts for play, each lost by different
 * kinds of fault. Its points are rounded, so the faults are counted in the fewest rounds that give those points.
 */
export function sharesInReport({ parts: [compiles, ...play] }: Mark): MarkShares {
  const lost = (rounds: number, { points, outOf }: Mark["parts"][number]): number =>
    Math.round(rounds * (1 - points / outOf));
  const fits = (rounds: number): boolean =>
    play.every((part) => toHundredths(part.outOf * (1 - lost(rounds, part) / rounds)) === part.points);
  let rounds = 1;
  while (rounds < FINEST_ROUND_COUNT && !fits(rounds)) rounds++;
  return sharesWith(compiles!.points > 0, Math.max(0, 1 - sumOf(play, (part) => lost(rounds, part)) / rounds));
}

export function weighMark({ compiles, play }: MarkShares, weights: MarkWeights = DEFAULT_MARK_WEIGHTS): Mark {
  const portionsBefore = (index: number): number => sumOf(play.slice(0, index), ({ portion }) => portion);
  // The running total is rounded, not each part, so that the parts add up to the weight.
  const weightBefore = (index: number): number =>
    toHundredths((weights.playsWithoutFault * portionsBefore(index)) / portionsBefore(play.length));
  const parts = [
    { title: "compiles", earned: compiles, outOf: weights.compiles },
    ...play.map((part, index) => ({ ...part, outOf: toHundredths(weightBefore(index + 1) - weightBefore(index)) })),
  ].map(({ title, earned, outOf }) => ({ title, points: toHundredths(outOf * earned), outOf }));
  return {
    points: toHundredths(sumOf(parts, (part) => part.points)),
    outOf: toHundredths(sumOf(parts, (part) => part.outOf)),
    parts,
  };
}

/** Computes the mark with the default weights. */
export const correctnessMark = (evidence: MarkEvidence): Mark => weighMark(sharesEarned(evidence));
