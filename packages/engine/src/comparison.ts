import { difference, winRate, type Estimate } from "./intervals.ts";
import type { RoundSummary } from "./results.ts";
import { leadersOf, placesBy, scoresOf } from "./standings.ts";
import { sumOf } from "./sums.ts";

export type Verdict = "better" | "worse" | "unclear";

interface Performance {
  wins: number;
  winRate: Estimate;
  meanPlace: number;
}

export interface VersionComparison {
  rounds: number;
  old: Performance;
  new: Performance;
  change: Estimate;
  /** For rounds that are batches of matches, this counts those in which the new version scored better and worse. */
  headToHead?: { better: number; worse: number };
  verdict: Verdict;
}

export interface Comparison {
  tiers: (VersionComparison & { tier: string })[];
  overall: VersionComparison;
}

type RoundRanking = Pick<RoundSummary, "tier" | "winner" | "wins" | "scores" | "places">;

function performanceIn(rounds: RoundRanking[]): Performance {
  const wins = rounds.filter((round) => leadersOf(round).includes(0)).length;
  const meanPlace = sumOf(rounds, (round) => round.places[0]!) / rounds.length;
  return { wins, winRate: winRate(wins, rounds.length), meanPlace };
}

function headToHeadIn(oldRounds: RoundRanking[], newRounds: RoundRanking[]): VersionComparison["headToHead"] {
  if (!scoresOf(oldRounds[0]!)) return undefined;
  const places = oldRounds.map((round, index) => {
    const after = scoresOf(newRounds[index]!)!;
    return placesBy(
      scoresOf(round)!.map((score, at) => ({ ...score, values: [score.values[0]!, after[at]!.values[0]!] })),
    );
  });
  return {
    better: places.filter(([before]) => before === 2).length,
    worse: places.filter(([, after]) => after === 2).length,
  };
}

const verdictOf = ({ low, high }: Estimate, unchanged: number): Verdict =>
  low > unchanged ? "better" : high < unchanged ? "worse" : "unclear";

function compareRounds(oldRounds: RoundRanking[], newRounds: RoundRanking[]): VersionComparison {
  const [before, after] = [performanceIn(oldRounds), performanceIn(newRounds)];
  const change = difference(before.winRate, after.winRate);
  const headToHead = headToHeadIn(oldRounds, newRounds);
  // Most bots never lead a batch, so their scores say more than their wins do.
  const verdict = headToHead
    ? verdictOf(winRate(headToHead.better, headToHead.better + headToHead.worse), 0.5)
    : verdictOf(change, 0);
  return { rounds: oldRounds.length, old: before, new: after, change, ...(headToHead && { headToHead }), verdict };
}

/** Compares two versions of a bot. Each must have been the first entrant in the same plan of rounds. */
export function compareVersions(oldRounds: RoundRanking[], newRounds: RoundRanking[]): Comparison {
  const oldByTier = Map.groupBy(oldRounds, (round) => round.tier);
  const newByTier = Map.groupBy(newRounds, (round) => round.tier);
  return {
    tiers: [...oldByTier].map(([tier, rounds]) => ({ tier, ...compareRounds(rounds, newByTier.get(tier)!) })),
    overall: compareRounds(oldRounds, newRounds),
  };
}
