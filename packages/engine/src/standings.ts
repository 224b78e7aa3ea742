import type { RoundOutcome, Score } from "./game.ts";
import { sumOf } from "./sums.ts";

export interface Contender {
  name: string;
  /** Entered by staff: it is ranked, but left out when bonuses are given. */
  opponent?: boolean;
}

export interface Standing {
  rank: number;
  name: string;
  wins: number;
  bonus: number;
  /** 0 until a round has been played. */
  meanPlace: number;
  winsByTier: Record<string, number>;
  /** The totals that decide the rank, in a game where wins do not. */
  scores?: { title: string; value: number }[];
}

type Finish = Pick<RoundOutcome, "winner" | "wins" | "scores" | "places"> & { tier: string };

const winsOf = (entrant: number, rounds: readonly Finish[]): number =>
  sumOf(rounds, ({ winner, wins }) => wins?.[entrant] ?? Number(winner === entrant));

const winsAsScore = (values: number[]): Score => ({ title: "Wins", best: "most", values });

/** Negative if the first entrant is ahead of the second. */
function compareBy(scores: readonly Score[], first: number, second: number): number {
  const deciding = scores.find(({ values }) => values[first] !== values[second]);
  if (!deciding) return 0;
  return (deciding.values[first]! - deciding.values[second]!) * (deciding.best === "most" ? -1 : 1);
}

/** Each entrant's place by these scores. Equals share one (1, 1, 3), and only those that `count` push others down. */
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

/** Equals share a rank and its bonus, but a first score of 0 earns none. Within a rank the better mean place leads. */
export function rankEntrants(
  entrants: readonly Contender[],
  rounds: readonly Finish[],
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

/** What a batch of matches is judged by. Undefined for a round with one winner. */
export const scoresOf = ({ wins, scores }: Pick<Finish, "wins" | "scores">): Score[] | undefined =>
  scores ?? (wins && [winsAsScore(wins)]);

/** Who did best in a round: its winner, or in a batch of matches all in first place who achieved anything. */
export function leadersOf(round: Omit<Finish, "tier">): number[] {
  const { winner, places } = round;
  const achieved = scoresOf(round)?.[0]?.values;
  if (!achieved) return winner === null ? [] : [winner];
  return [...places.keys()].filter((entrant) => places[entrant] === 1 && achieved[entrant]! > 0);
}
