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
}

interface Finish {
  tier: string;
  winner: number | null;
  places: number[];
}

/** Equal wins share a rank and its bonus. Within a rank the better mean place is listed first. */
export function rankEntrants(
  entrants: readonly Contender[],
  rounds: readonly Finish[],
  bonuses: readonly number[],
): Standing[] {
  const tiers = [...new Set(rounds.map((round) => round.tier))];
  const tallies = entrants.map((entrant, position) => {
    const won = rounds.filter((round) => round.winner === position);
    const placeSum = rounds.reduce((sum, round) => sum + round.places[position]!, 0);
    return {
      ...entrant,
      wins: won.length,
      meanPlace: placeSum / Math.max(1, rounds.length),
      winsByTier: Object.fromEntries(tiers.map((tier) => [tier, won.filter((round) => round.tier === tier).length])),
    };
  });
  return tallies
    .toSorted((a, b) => b.wins - a.wins || a.meanPlace - b.meanPlace)
    .map(({ name, opponent, wins, meanPlace, winsByTier }) => {
      const ahead = tallies.filter((other) => other.wins > wins);
      const studentsAhead = ahead.filter((other) => !other.opponent).length;
      const bonus = opponent || wins === 0 ? 0 : (bonuses[studentsAhead] ?? 0);
      return { rank: ahead.length + 1, name, wins, bonus, meanPlace, winsByTier };
    });
}
