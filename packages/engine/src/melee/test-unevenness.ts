import { sumOf } from "../sums.ts";

/** Returns how many standard deviations the counts' chi-squared is from that of equally likely outcomes. */
export function unevenness(counts: number[]): number {
  const expected = sumOf(counts, (count) => count) / counts.length;
  const chiSquared = sumOf(counts, (count) => (count - expected) ** 2 / expected);
  return Math.abs(chiSquared - (counts.length - 1)) / Math.sqrt(2 * (counts.length - 1));
}
