import type { AddressInfo } from "node:net";
import { hostname } from "node:os";
import { resolve } from "node:path";
import { buildApi, openSetup } from "@clanmelee/api";
import { messageOf, openStore, serversFrom, type StoreLocation } from "@clanmelee/store";
import type { RunnerFlags } from "../options.ts";
import { printable } from "../print/text.ts";
import { openLog } from "./log.ts";
import { stopRequested } from "./stop.ts";
import { supplies } from "./supplies.ts";
import { startWorking } from "./work.ts";

export interface ServeFlags extends RunnerFlags {
  data?: string;
  port: number;
  host: string;
}

const DEFAULT_DATA_FOLDER = "clanmelee-data";
const EVERY_ADDRESS = new Set(["0.0.0.0", "::"]);
const REQUESTS_END_WITHIN_MS = 3000;

function locate({ data }: ServeFlags): StoreLocation {
  const servers = serversFrom(process.env);
  if (servers && data !== undefined) {
    throw new Error("--data is for the embedded database, but DATABASE_URL is set. Use one or the other.");
  }
  return servers ?? { dataFolder: resolve(data ?? DEFAULT_DATA_FOLDER) };
}

function explainListenFailure(error: NodeJS.ErrnoException, { host, port }: ServeFlags): Error {
  if (error.code === "EADDRINUSE") return new Error(`Port ${port} is in use. Free it, or choose another with --port.`);
  if (error.code === "EACCES") return new Error(`This user may not use port ${port}. Choose another with --port.`);
  return new Error(`Cannot listen on ${host} (${messageOf(error)}). Give --host an address of this machine.`);
}

function urlOf({ address, family, port }: AddressInfo): string {
  if (EVERY_ADDRESS.has(address)) return `http://${hostname()}:${port}`;
  return family === "IPv6" ? `http://[${address}]:${port}` : `http://${address}:${port}`;
}

export async function serve(flags: ServeFlags): Promise<void> {
  // Node takes an empty host to mean every address.
  if (!flags.host) throw new Error("--host is empty. Give an address, or leave it out for this machine only.");
  const location = locate(flags);
  const log = openLog();
  const stop = stopRequested();

  await using store = await openStore(location, log);
  await using api = await buildApi(store, log, supplies);
  await api.ready();
  await api.listen({ host: flags.host, port: flags.port }).catch((error: NodeJS.ErrnoException) => {
    throw explainListenFailure(error, flags);
  });
  await using _working = await startWorking(store, flags, log);

  const url = urlOf(api.server.address() as AddressInfo);
  const setupToken = await openSetup(store.db);
  const lines = [
    `ClanMelee is running at ${url}`,
    "dataFolder" in location && `Its data is in ${printable(location.dataFolder)}`,
    setupToken && `Create the first instructor with this one-time link: ${url}/setup?token=${setupToken}`,
  ];
  console.log(lines.filter(Boolean).join("\n"));

  await stop;
  setTimeout(() => api.server.closeAllConnections(), REQUESTS_END_WITHIN_MS).unref();
}
