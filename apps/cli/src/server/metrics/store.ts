import { readinessOf, UNDER_WAY, type Store } from "@clanmelee/store";
import { Gauge, type Registry } from "prom-client";

/** Returns the function that brings the figures up to date. They are the platform's, so every process has the same. */
export function measureStore(registry: Registry, store: Store): () => Promise<void> {
  const gauge = (name: string, help: string, labelNames: string[] = []): Gauge =>
    new Gauge({ name: `clanmelee_${name}`, help, labelNames, registers: [registry] });
  const up = gauge("dependency_up", "Whether the database and the queue answer.", ["dependency"]);
  const pending = gauge("jobs_pending", "Checks and rounds that are accepted and not finished.", ["kind"]);
  const oldest = gauge("oldest_pending_seconds", "The age of the oldest of those.", ["kind"]);

  function report(kind: string, count: number, since: Date | null): void {
    pending.set({ kind }, count);
    oldest.set({ kind }, since ? (Date.now() - since.getTime()) / 1000 : 0);
  }

  return async () => {
    const state = await readinessOf(store);
    for (const [dependency, answers] of Object.entries(state)) up.set({ dependency }, Number(answers));
    if (!state.database) {
      for (const unknown of [pending, oldest]) unknown.reset();
      return;
    }
    const { submission, evaluation, round } = store.db;
    const [checks, planned, played] = await Promise.all([
      submission.aggregate({ where: { status: "checking" }, _count: true, _min: { createdAt: true } }),
      evaluation.aggregate({ where: UNDER_WAY, _sum: { roundCount: true }, _min: { createdAt: true } }),
      round.count({ where: { evaluation: UNDER_WAY } }),
    ]);
    report("check", checks._count, checks._min.createdAt);
    report("round", Math.max(0, (planned._sum.roundCount ?? 0) - played), planned._min.createdAt);
  };
}
