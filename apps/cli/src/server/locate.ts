import { resolve } from "node:path";
import { serversFrom, type StoreLocation } from "@clanmelee/store";
import type { DataFlags } from "./options.ts";

const DEFAULT_DATA_FOLDER = "clanmelee-data";

export function locate({ data }: DataFlags): StoreLocation {
  const servers = serversFrom(process.env);
  if (servers && data !== undefined) {
    throw new Error("--data is for the embedded database, but DATABASE_URL is set. Use one or the other.");
  }
  return servers ?? { dataFolder: resolve(data ?? DEFAULT_DATA_FOLDER) };
}
