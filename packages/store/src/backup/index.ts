import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { constants, createGzip } from "node:zlib";
import { MEGABYTE } from "@clanmelee/engine";
import type { Client, ClientConfig } from "pg";
import type { Logger } from "pino";
import { connect } from "../database.ts";
import { newSnapshotName } from "../embedded/snapshot-schema.ts";
import type { StoreLocation } from "../location.ts";
import { knownMigrations, MIGRATIONS } from "../migrate.ts";
import { outageOf } from "../outage.ts";
import { locateDatabase } from "../locate-database.ts";
import { dump } from "./dump.ts";
import { embeddedSnapshot } from "./embedded-snapshot.ts";
import { verifyBackup, type Summary } from "./format.ts";
import { load, type Loaded } from "./load.ts";
import { openOutput } from "./output.ts";
import { postgresSnapshot } from "./postgres-snapshot.ts";
import type { Snapshot } from "./snapshot.ts";

async function clientOf({ connection }: { connection: ClientConfig }): Promise<Client & AsyncDisposable> {
  const client = await connect(connection);
  // The query under way, or the next one, fails with the cause.
  client.on("error", () => {});
  return Object.assign(client, { [Symbol.asyncDispose]: () => client.end() });
}

/** An embedded snapshot writes to the database. On a full disk, a backup that holds up requests is better than none. */
function takeSnapshot(client: Client, embeddedName: string | undefined): Promise<Snapshot> {
  if (embeddedName === undefined) return postgresSnapshot(client);
  return embeddedSnapshot(client, embeddedName).catch((error: unknown) => {
    if (outageOf(error) !== "full") throw error;
    return postgresSnapshot(client);
  });
}

/** The database is not migrated. */
export async function backUp(location: StoreLocation, file: string, log: Logger): Promise<Summary> {
  const dataFolder = "dataFolder" in location ? location.dataFolder : undefined;
  await using database = await locateDatabase(location, log);
  await using output = await openOutput(file, dataFolder);
  const name = newSnapshotName();
  await using client = await clientOf({ connection: { ...database.connection, application_name: name } });
  const snapshot = await takeSnapshot(client, dataFolder === undefined ? undefined : name);

  let summary: Summary | undefined;
  await pipeline(
    Readable.from(
      dump(client, snapshot, (it) => (summary = it)),
      { highWaterMark: 2 },
    ),
    createGzip({ level: constants.Z_BEST_SPEED, chunkSize: MEGABYTE }),
    async (chunks: AsyncIterable<Buffer>) => {
      for await (const chunk of chunks) await output.write(chunk);
    },
  ).catch((error: unknown) => {
    if (outageOf(error) !== "unreachable") throw error;
    throw new Error("The database stopped during the backup, so nothing was saved. Make it again.", { cause: error });
  });
  await output.finish();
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
  await using database = await locateDatabase(location, log, { create: true });
  await using client = await clientOf(database);
  return { ...summary, ...(await load(client, file, summary, migrationsFolder)) };
}
