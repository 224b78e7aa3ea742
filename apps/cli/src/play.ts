import type { RoundRecord } from "@clanmelee/engine";
import { Runner, type RoundRequest } from "@clanmelee/runner";
import { runnerOptionsFrom, type RunnerFlags } from "./options.ts";
import { Progress } from "./print/progress.ts";

export async function withRunner<T>(flags: RunnerFlags, use: (runner: Runner) => Promise<T>): Promise<T> {
  const runner = new Runner(runnerOptionsFrom(flags));
  try {
    return await use(runner);
  } finally {
    await runner.close();
  }
}

export async function playWithProgress(runner: Runner, requests: RoundRequest[]): Promise<RoundRecord[]> {
  const progress = new Progress(requests.map(({ plan }) => plan.cost));
  try {
    const records = await runner.playRounds(requests, ({ plan }) => progress.advance(plan.cost));
    progress.finish(runner.peakBytes);
    return records;
  } finally {
    progress.stop();
  }
}
