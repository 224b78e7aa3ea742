import { formatCount } from "@clanmelee/engine/wording";

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1]!;
}

export const inMs = (ms: number): string => `${ms < 10 ? ms.toFixed(1) : formatCount(Math.round(ms))} ms`;
export const inSeconds = (ms: number): string => `${(ms / 1000).toFixed(ms < 2000 ? 2 : 1)} s`;
export const inKb = (bytes: number): string => `${formatCount(Math.ceil(bytes / 1024))} KB`;

export async function timed<T>(action: () => T | Promise<T>): Promise<[ms: number, value: T]> {
  const started = performance.now();
  const value = await action();
  return [performance.now() - started, value];
}

/** Measures several times, one after the other, and returns the median. */
export async function medianOf(runs: number, measure: (run: number) => Promise<number>): Promise<number> {
  const figures: number[] = [];
  while (figures.length < runs) figures.push(await measure(figures.length));
  return percentile(figures, 0.5);
}
