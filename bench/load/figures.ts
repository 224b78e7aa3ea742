export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1]!;
}

export const inMs = (ms: number): string => `${ms.toFixed(ms < 10 ? 1 : 0)} ms`;
export const inSeconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;

export const report = (what: string, figure: string): void => console.log(`  ${what.padEnd(48)}${figure}`);

export async function timed<T>(action: () => Promise<T>): Promise<[ms: number, value: T]> {
  const started = performance.now();
  const value = await action();
  return [performance.now() - started, value];
}
