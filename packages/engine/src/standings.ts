import type { RoundOutcome, Score } from "./game.ts";
import { sumOf } from "./sums.ts";

export interface Contender {
  name: string;
  /** An opponent was entered by staff. It is ranked, but left out when bonuses are given. */
  opponent?: boolean;
}

export interface Standing {
  rank: number;
  name: string;
  wins: number;
  bonus: number;
  /** This is 0 until a round has been played. */
  meanPlace: number;
  winsByTier: Record<string, number>;
  /** The totals that decide the rank, in a game where wins do not. */
  scores?: { title: string; value: number }[];
}

type RoundRanking = Pick<RoundOutcome, "winner" | "wins" | "scores" | "places"> & { tier: string };

const winsOf = (entrant: number, rounds: readonly RoundRanking[]): number =>
  sumOf(rounds, ({ winner, wins }) => wins?.[entrant] ?? Number(winner === entrant));

const winsAsScore = (values: number[]): Score => ({ title: "Wins", best: "most", values });

/** Returns a negative number if the first entrant is ahead of the second. */
function compareBy(scores: readonly Score[], first: number, second: number): number {
  const deciding = scores.find(({ values }) => values[first] !== values[second]);
  if (!deciding) return 0;
  return (deciding.values[first]! - deciding.values[second]!) * (deciding.best === "most" ? -1 : 1);
}

/** Ranks by these scores. Ties share a place (1, 1, 3), and only entrants that `counts` accepts push others down. */
export function placesBy(scores: readonly Score[], counts: (entrant: number) => boolean = () => true): number[] {
  const order = [...scores[0]!.values.keys()].sort((first, second) => compareBy(scores, first, second));
  const places = order.map(() => 1);
  let ahead = 0;
  for (const [index, entrant] of order.entries()) {
    const before = order[index - 1];
    places[entrant] = before !== undefined && compareBy(scores, before, entrant) === 0 ? places[before]! : 1 + ahead;
    if (counts(entrant)) ahead++;
  }
  return places;
}

/** Tied entrants share a rank and its bonus, and are listed by mean place. A first score of 0 earns no bonus. */
export function rankEntrants(
  entrants: readonly Contender[],
  rounds: readonly RoundRanking[],
  bonuses: readonly number[],
): Standing[] {
  const tiers = [...Map.groupBy(rounds, (round) => round.tier)];
  const wins = entrants.map((_, entrant) => winsOf(entrant, rounds));
  const totals = rounds[0]?.scores?.map((score, index) => ({
    ...score,
    values: entrants.map((_, entrant) => sumOf(rounds, ({ scores }) => scores![index]!.values[entrant]!)),
  }));
  const ranking = totals ?? [winsAsScore(wins)];
  const ranks = placesBy(ranking);
  const ranksAmongStudents = placesBy(ranking, (entrant) => !entrants[entrant]!.opponent);
  return entrants
    .map(({ name, opponent }, entrant): Standing => ({
      rank: ranks[entrant]!,
      name,
      wins: wins[entrant]!,
      bonus: opponent || ranking[0]!.values[entrant]! <= 0 ? 0 : (bonuses[ranksAmongStudents[entrant]! - 1] ?? 0),
      meanPlace: sumOf(rounds, ({ places }) => places[entrant]!) / Math.max(1, rounds.length),
      winsByTier: Object.fromEntries(tiers.map(([tier, alike]) => [tier, winsOf(entrant, alike)])),
      ...(totals && { scores: totals.map(({ title, values }) => ({ title, value: values[entrant]! })) }),
    }))
    .sort((a, b) => a.rank - b.rank || a.meanPlace - b.meanPlace);
}

/** Returns the scores that decide a batch of matches, or undefined for a round with one winner. */
export const scoresOf = ({ wins, scores }: Pick<RoundRanking, "wins" | "scores">): Score[] | undefined =>
  scores ?? (wins && [winsAsScore(wins)]);

/** Returns the round's winner or, in a batch of matches, everyone in first place who scored anything. */
export function leadersOf(round: Omit<RoundRanking, "tier">): number[] {
  const { winner, places } = round;
  const achieved = scoresOf(round)?.[0]?.values;
  if (!achieved) return winner === null ? [] : [winner];
  return [...places.keys()].filter((entrant) => places[entrant] === 1 && achieved[entrant]! > 0);
}
