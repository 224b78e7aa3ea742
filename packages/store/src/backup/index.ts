import { existsSync } from "node:fs";
import { open, rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { constants, createGzip } from "node:zlib";
import { MEGABYTE } from "@clanmelee/engine";
import { messageOf } from "@clanmelee/engine/wording";
import type { Client, ClientConfig } from "pg";
import type { Logger } from "pino";
import { connect } from "../database.ts";
import type { StoreLocation } from "../location.ts";
import { knownMigrations, MIGRATIONS } from "../migrate.ts";
import { reach } from "../reach.ts";
import { dump } from "./dump.ts";
import { verifyBackup, type Summary } from "./format.ts";
import { load, type Loaded } from "./load.ts";

async function clientOf({ connection }: { connection: ClientConfig }): Promise<Client & AsyncDisposable> {
  const client = await connect(connection);
  // The query under way, or the next one, fails with the cause.
  client.on("error", () => {});
  return Object.assign(client, { [Symbol.asyncDispose]: () => client.end() });
}

/** The file appears whole or not at all, and only its owner can read it. The database is not migrated. */
export async function backUp(location: StoreLocation, file: string, log: Logger): Promise<Summary> {
  if (existsSync(file)) throw new Error(`${file} exists already, so nothing was written. Choose another name.`);
  const draft = `${file}.${process.pid}.partial`;
  await using parts = new AsyncDisposableStack();
  const output = parts.use(
    await open(draft, "wx", 0o600).catch((error: unknown) => {
      throw new Error(`Cannot write ${file} (${messageOf(error)}). Choose another place.`);
    }),
  );
  parts.defer(() => rm(draft, { force: true }));

  const client = parts.use(await clientOf(parts.use(await reach(location, log))));
  let summary: Summary | undefined;
  await pipeline(
    dump(client, (it) => (summary = it)),
    createGzip({ level: constants.Z_BEST_SPEED, chunkSize: MEGABYTE }),
    output.createWriteStream({ flush: true }),
  );
  await rename(draft, file);
  return summary!;
}

/** Fills an empty database. The whole file is checked before the database is touched. */
export async function restore(
  location: StoreLocation,
  file: string,
  log: Logger,
  migrationsFolder: string = MIGRATIONS,
): Promise<Summary & Loaded> {
  const summary = await verifyBackup(file);
  const known = await knownMigrations(migrationsFolder);
  const unknown = summary.migrations.find((name) => !known.includes(name));
  if (unknown) throw new Error(`A newer clanmelee made this backup (migration ${unknown}). Upgrade this one.`);
  await using database = await reach(location, log, { create: true });
  await using client = await clientOf(database);
  return { ...summary, ...(await load(client, file, summary, migrationsFolder)) };
}
