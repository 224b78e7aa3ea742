// The rule of one interaction. The engine runs these hundreds of millions of times on unpredictable numbers, so
// where either way is likely they choose with bit masks, not branches: `x >> 31` is all ones when x is negative, and 0 otherwise.

export const MAX_HIT_POINTS = 1000;
export const FREE_POINTS = 10;
const MOST_POINTS_EVER = 2 * MAX_HIT_POINTS + FREE_POINTS;

// Taken before any clan runs, since a clan can replace Math.floor.
const { floor } = Math;

function atMostZero(value: number): number {
  return value & (value >> 31);
}

/** What a member that asks for `requested` hit points starts with, and costs. */
export function startingHitPoints(requested: number): number {
  return requested > MAX_HIT_POINTS ? MAX_HIT_POINTS : floor(requested);
}

/** The most that a member can pay for. */
function mostPoints(hitPoints: number): number {
  return (2 * hitPoints + FREE_POINTS) | 0;
}

/** Rounds any answer down, into the range that the strongest member could pay for. */
export function wholePoints(answer: number): number {
  return answer > MOST_POINTS_EVER ? MOST_POINTS_EVER : answer < 0 ? 0 : answer | 0;
}

/** Holds whole points within what a member can pay for. 0 means running away. */
export function payablePoints(points: number, hitPoints: number): number {
  const most = mostPoints(hitPoints);
  return points < 0 ? 0 : points > most ? most : points;
}

export function penaltyFor(points: number): number {
  return (0 - atMostZero((FREE_POINTS - points) >> 1)) | 0;
}

/** What a warrior's `attack` takes from a member that spent `points`. `caught` is 0 for no, and matters to a runner. */
export function damageTaken(attack: number, points: number, caught: number): number {
  return attack & ((0 - (points | caught)) >> 31);
}

/** `balance` is the old hit points with healing, damage and penalty applied. The maximum falls by 1. 0 or less is out. */
export function hitPointsAfter(balance: number, maxHitPoints: number): number {
  const most = (maxHitPoints - 1) | 0;
  return (most + atMostZero((balance - most) | 0)) | 0;
}
