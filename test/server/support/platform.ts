import { buildApi, openSetup } from "@clanmelee/api";
import { gameById } from "@clanmelee/registry";
import { openStore } from "@clanmelee/store";
import { startWorker, type WorkerContext } from "@clanmelee/worker";
import pino from "pino";
import { gameAssets } from "../../../apps/cli/src/server/game-assets.ts";
import { runner } from "../../support/rounds.ts";
import { freshLocation } from "./location.ts";

export const log = pino({ level: "silent" });

/** The parts of `serve` in this process, for tests that look into the store or decide when a worker runs. */
export async function openPlatform() {
  const parts = new AsyncDisposableStack();
  const location = parts.use(await freshLocation());
  const store = parts.use(await openStore(location, log));
  const api = parts.use(await buildApi(store, pino({ level: "error" }), gameAssets));
  return {
    location,
    store,
    api,
    runner,
    url: await api.listen({ host: "127.0.0.1", port: 0 }),
    setupToken: await openSetup(store.db),
    /** The real runner's methods can be wrapped, to delay them or to make the platform fail. */
    startWorker: (changes: Partial<WorkerContext["runner"]> = {}, games = gameById) =>
      startWorker({
        store,
        log,
        gameById: games,
        runner: {
          jobs: 2,
          memoryBytes: runner.memoryBytes,
          checkUpload: runner.checkUpload.bind(runner),
          canCheck: runner.canCheck.bind(runner),
          playRound: runner.playRound.bind(runner),
          ...changes,
        },
      }),
    close: async () => {
      // As in `serve`. A browser that is still open may hold a connection on which it never sends anything.
      using _cutting = setInterval(() => api.server.closeAllConnections(), 500);
      await parts.disposeAsync();
    },
  };
}
