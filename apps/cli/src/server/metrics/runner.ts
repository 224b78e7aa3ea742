import { CannotFitError, type Runner } from "@clanmelee/runner";
import { exponentialBuckets, Gauge, Histogram, type Registry } from "prom-client";

/** Wraps the two methods through which a worker does all its work. */
export function measureRunner(registry: Registry, runner: Runner): void {
  const registers = [registry];
  new Gauge({ name: "clanmelee_job_slots", help: "Jobs that this worker can run at once.", registers }).set(
    runner.jobs,
  );
  const active = new Gauge({
    name: "clanmelee_jobs_active",
    help: "Jobs that this worker has taken.",
    labelNames: ["kind"],
    registers,
  });
  const durations = new Histogram({
    name: "clanmelee_job_seconds",
    help: "How long jobs took. A bot's fault is no failure of its job.",
    labelNames: ["kind", "outcome"],
    buckets: exponentialBuckets(0.05, 3, 9),
    registers,
  });

  function measured<Args extends unknown[], Result>(
    kind: string,
    work: (...args: Args) => Promise<Result>,
    signalOf: (...args: Args) => AbortSignal | undefined,
  ): (...args: Args) => Promise<Result> {
    active.set({ kind }, 0);
    return async (...args) => {
      const end = durations.startTimer({ kind });
      active.inc({ kind });
      try {
        const result = await work(...args);
        end({ outcome: "done" });
        return result;
      } catch (error) {
        const isStopped = signalOf(...args)?.aborted || error instanceof CannotFitError;
        end({ outcome: isStopped ? "stopped" : "failed" });
        throw error;
      } finally {
        active.dec({ kind });
      }
    };
  }

  runner.checkUpload = measured(
    "check",
    runner.checkUpload.bind(runner),
    (_game, _settings, _upload, options) => options?.signal,
  );
  runner.playRound = measured("round", runner.playRound.bind(runner), (_request, signal) => signal);
}
