/** How many standard deviations the counts' chi-squared lies from what equally likely outcomes give. */
export function unevenness(counts: number[]): number {
  const expected = counts.reduce((a, b) => a + b) / counts.length;
  const chiSquared = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  return Math.abs(chiSquared - (counts.length - 1)) / Math.sqrt(2 * (counts.length - 1));
}
