import { gameById } from "@clanmelee/registry";
import { Runner } from "@clanmelee/runner";
import { openStore, serversFrom, type Store } from "@clanmelee/store";
import { startWorker } from "@clanmelee/worker";
import type { Logger } from "pino";
import { runnerOptionsFrom, type RunnerFlags } from "../options.ts";
import { openLog } from "./log.ts";
import type { Monitor } from "./metrics/monitor.ts";
import type { MetricsFlags } from "./options.ts";
import { stopRequested } from "./stop.ts";

export interface WorkFlags extends RunnerFlags, MetricsFlags {}

/** Returns undefined unless the flags ask for metrics. */
export async function startMonitoring(store: Store, flags: MetricsFlags, log: Logger): Promise<Monitor | undefined> {
  if (flags.metricsPort === undefined) return undefined;
  const { openMonitor } = await import("./metrics/monitor.ts");
  return openMonitor(store, { host: flags.metricsHost, port: flags.metricsPort }, log);
}

export async function startWorking(
  store: Store,
  flags: RunnerFlags,
  log: Logger,
  monitor?: Monitor,
): Promise<AsyncDisposable> {
  await using parts = new AsyncDisposableStack();
  const runner = parts.adopt(new Runner({ ...runnerOptionsFrom(flags), background: true }), (it) => it.close());
  monitor?.watchRunner(runner);
  parts.use(await startWorker({ store, runner, gameById, log }));
  return parts.move();
}

export async function work(flags: WorkFlags): Promise<void> {
  const servers = serversFrom(process.env);
  if (!servers) {
    throw new Error(
      "Set DATABASE_URL and REDIS_URL as the server has them. A self-contained server has its own worker.",
    );
  }
  const log = openLog();
  const stop = stopRequested();
  await using store = await openStore(servers, log);
  await using monitor = await startMonitoring(store, flags, log);
  await using _working = await startWorking(store, flags, log, monitor);
  if (monitor) console.log(monitor.notice);
  console.log("The worker is ready.");
  await stop;
}
