import type { Logger } from "pino";
import { openDatabase, type Database } from "./database.ts";
import type { StoreLocation } from "./location.ts";

/** For a command that needs no queue. It works whether the server is running or not. */
export async function withDatabase<T>(
  location: StoreLocation,
  log: Logger,
  use: (db: Database) => Promise<T>,
): Promise<T> {
  await using parts = new AsyncDisposableStack();
  const { reachEmbeddedDatabase } = await import("./embedded/index.ts");
  const connection =
    "dataFolder" in location
      ? parts.use(await reachEmbeddedDatabase(location.dataFolder, log)).connection
      : { connectionString: location.databaseUrl };
  return await use(parts.adopt(await openDatabase(connection, log), (db) => db.$disconnect()));
}
