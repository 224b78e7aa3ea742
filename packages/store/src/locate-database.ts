import type { ClientConfig } from "pg";
import type { Logger } from "pino";
import { connectionFor } from "./database-url.ts";
import { openDatabase, type Database } from "./database.ts";
import type { StoreLocation } from "./location.ts";

/** A way to the database, whether the server is running or not. With `create`, it makes an embedded one, or a schema. */
export async function locateDatabase(
  location: StoreLocation,
  log: Logger,
  { create = false }: { create?: boolean } = {},
): Promise<{ connection: ClientConfig } & AsyncDisposable> {
  if ("databaseUrl" in location) {
    return {
      connection: await connectionFor(location.databaseUrl, create),
      [Symbol.asyncDispose]: () => Promise.resolve(),
    };
  }
  const { openEmbeddedDatabase, joinEmbeddedDatabase } = await import("./embedded/index.ts");
  return (create ? openEmbeddedDatabase : joinEmbeddedDatabase)(location.dataFolder, log);
}

/** For a command that needs no queue. */
export async function withDatabase<T>(
  location: StoreLocation,
  log: Logger,
  use: (db: Database) => Promise<T>,
): Promise<T> {
  await using parts = new AsyncDisposableStack();
  const { connection } = parts.use(await locateDatabase(location, log));
  return await use(parts.adopt(await openDatabase(connection, log), (db) => db.$disconnect()));
}
