import { gameById } from "@clanmelee/registry";
import { Runner } from "@clanmelee/runner";
import { openStore, serversFrom, type Store } from "@clanmelee/store";
import { startWorker } from "@clanmelee/worker";
import type { Logger } from "pino";
import { runnerOptionsFrom, type RunnerFlags } from "../options.ts";
import { openLog } from "./log.ts";
import { stopRequested } from "./stop.ts";

export async function startWorking(store: Store, flags: RunnerFlags, log: Logger): Promise<AsyncDisposable> {
  await using parts = new AsyncDisposableStack();
  const runner = parts.adopt(new Runner({ ...runnerOptionsFrom(flags), background: true }), (it) => it.close());
  parts.use(await startWorker({ store, runner, gameById, log }));
  return parts.move();
}

export async function work(flags: RunnerFlags): Promise<void> {
  const servers = serversFrom(process.env);
  if (!servers) {
    throw new Error(
      "Set DATABASE_URL and REDIS_URL as the server has them. A self-contained server has its own worker.",
    );
  }
  const log = openLog();
  const stop = stopRequested();
  await using store = await openStore(servers, log);
  await using _working = await startWorking(store, flags, log);
  console.log("The worker is ready.");
  await stop;
}
