import { difference, winRate, type Estimate } from "./intervals.ts";
import type { RoundSummary } from "./results.ts";
import { leadersOf, placesBy, scoresOf } from "./standings.ts";
import { sumOf } from "./sums.ts";

export type Verdict = "better" | "worse" | "unclear";

interface Showing {
  wins: number;
  winRate: Estimate;
  meanPlace: number;
}

export interface Contrast {
  rounds: number;
  old: Showing;
  new: Showing;
  change: Estimate;
  /** Where rounds are batches of matches: in how many the new version scored better, and worse, than the old. */
  headToHead?: { better: number; worse: number };
  verdict: Verdict;
}

export interface Comparison {
  tiers: (Contrast & { tier: string })[];
  overall: Contrast;
}

type Finish = Pick<RoundSummary, "tier" | "winner" | "wins" | "scores" | "places">;

function showingIn(rounds: Finish[]): Showing {
  const wins = rounds.filter((round) => leadersOf(round).includes(0)).length;
  const meanPlace = sumOf(rounds, (round) => round.places[0]!) / rounds.length;
  return { wins, winRate: winRate(wins, rounds.length), meanPlace };
}

function headToHeadIn(oldRounds: Finish[], newRounds: Finish[]): Contrast["headToHead"] {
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

function contrast(oldRounds: Finish[], newRounds: Finish[]): Contrast {
  const [before, after] = [showingIn(oldRounds), showingIn(newRounds)];
  const change = difference(before.winRate, after.winRate);
  const headToHead = headToHeadIn(oldRounds, newRounds);
  // Few lead a batch, so leading says nothing about most bots. Their own scores do.
  const verdict = headToHead
    ? verdictOf(winRate(headToHead.better, headToHead.better + headToHead.worse), 0.5)
    : verdictOf(change, 0);
  return { rounds: oldRounds.length, old: before, new: after, change, ...(headToHead && { headToHead }), verdict };
}

/** Compares two versions of a bot, each of which was the first entrant in the same schedule of rounds. */
export function compareVersions(oldRounds: Finish[], newRounds: Finish[]): Comparison {
  const oldByTier = Map.groupBy(oldRounds, (round) => round.tier);
  const newByTier = Map.groupBy(newRounds, (round) => round.tier);
  return {
    tiers: [...oldByTier].map(([tier, rounds]) => ({ tier, ...contrast(rounds, newByTier.get(tier)!) })),
    overall: contrast(oldRounds, newRounds),
  };
}
