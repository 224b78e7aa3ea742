export interface Estimate {
  value: number;
  low: number;
  high: number;
}

const Z_95 = 1.959964;

/** Computes Wilson's 95% interval, which stays accurate for few rounds and for rates near 0 or 1. */
export function winRate(wins: number, rounds: number): Estimate {
  const value = wins / rounds;
  const shrink = Z_95 ** 2 / rounds;
  const centre = (value + shrink / 2) / (1 + shrink);
  const reach = (Z_95 * Math.sqrt((value * (1 - value) + shrink / 4) / rounds)) / (1 + shrink);
  return { value, low: wins === 0 ? 0 : centre - reach, high: wins === rounds ? 1 : centre + reach };
}

/** Newcombe's 95% interval for `after - before`. */
export function difference(before: Estimate, after: Estimate): Estimate {
  const value = after.value - before.value;
  return {
    value,
    low: value - Math.hypot(after.value - after.low, before.high - before.value),
    high: value + Math.hypot(after.high - after.value, before.value - before.low),
  };
}
