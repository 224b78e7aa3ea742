import type { AddressInfo } from "node:net";
import { buildApi, openSetup } from "@clanmelee/api";
import { openStore } from "@clanmelee/store";
import { printable } from "../print/text.ts";
import { gameAssets } from "./game-assets.ts";
import { explainListenFailure, urlOf } from "./listen.ts";
import { locate } from "./locate.ts";
import { openLog } from "./log.ts";
import type { DataFlags, ListenFlags } from "./options.ts";
import { stopRequested } from "./stop.ts";
import { startMonitoring, startWorking, type WorkFlags } from "./work.ts";

export interface ServeFlags extends DataFlags, ListenFlags, WorkFlags {
  worker: boolean;
}

const REQUESTS_END_WITHIN_MS = 3000;

export async function serve(flags: ServeFlags): Promise<void> {
  const location = locate(flags);
  if (!flags.worker && "dataFolder" in location) {
    throw new Error("--no-worker needs DATABASE_URL and REDIS_URL: no other worker can reach the embedded database.");
  }
  const log = openLog();
  const stop = stopRequested();

  await using store = await openStore(location, log);
  await using monitor = await startMonitoring(store, flags, log);
  await using api = await buildApi(store, log, gameAssets, flags);
  monitor?.watchApi(api);
  await api.ready();
  await api.listen({ host: flags.host, port: flags.port }).catch((error: unknown) => {
    throw explainListenFailure(error, flags);
  });
  await using _working = flags.worker ? await startWorking(store, flags, log, monitor) : undefined;

  const url = urlOf(api.server.address() as AddressInfo);
  const setupToken = await openSetup(store.db);
  const lines = [
    `ClanMelee is running at ${url}`,
    flags.publicUrl && `Users reach it at ${flags.publicUrl}`,
    "dataFolder" in location && `Its data is in ${printable(location.dataFolder)}`,
    monitor?.notice,
    setupToken &&
      `Create the first instructor with this one-time link: ${flags.publicUrl ?? url}/setup?token=${setupToken}`,
  ];
  console.log(lines.filter(Boolean).join("\n"));

  await stop;
  setTimeout(() => api.server.closeAllConnections(), REQUESTS_END_WITHIN_MS).unref();
}
