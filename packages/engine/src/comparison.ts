import { difference, winRate, type Estimate } from "./intervals.ts";
import type { RoundSummary } from "./results.ts";
import { leadersOf } from "./standings.ts";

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
  verdict: Verdict;
}

export interface Comparison {
  tiers: (Contrast & { tier: string })[];
  overall: Contrast;
}

type Finish = Pick<RoundSummary, "tier" | "winner" | "wins" | "scores" | "places">;

function showingIn(rounds: Finish[]): Showing {
  const wins = rounds.filter((round) => leadersOf(round).includes(0)).length;
  const meanPlace = rounds.reduce((sum, round) => sum + round.places[0]!, 0) / rounds.length;
  return { wins, winRate: winRate(wins, rounds.length), meanPlace };
}

function contrast(oldRounds: Finish[], newRounds: Finish[]): Contrast {
  const [before, after] = [showingIn(oldRounds), showingIn(newRounds)];
  const change = difference(before.winRate, after.winRate);
  const verdict = change.low > 0 ? "better" : change.high < 0 ? "worse" : "unclear";
  return { rounds: oldRounds.length, old: before, new: after, change, verdict };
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
