import type { Socket } from "node:net";
import { messageOf } from "@clanmelee/messages";
import { PrismaPg } from "@prisma/adapter-pg";
import { Client, DatabaseError, Pool, type ClientBase, type ClientConfig } from "pg";
import type { Logger } from "pino";
import { PrismaClient } from "../generated/client.ts";
import { migrate } from "./migrate.ts";
import { NO_ANSWER } from "./outage.ts";
import { explainConnectionFailure, explainSetUp } from "./remedies.ts";
import { schemaOf } from "./schema.ts";

const CONNECT_TIMEOUT_MS = 10_000;
/** How long a server may keep a query waiting, for a connection or for an answer. */
const QUERY_TIMEOUT_MS = 5000;
/** On the embedded database a transaction waits for all those before it. */
const TRANSACTION_TIMEOUT_MS = 30_000;
/**
 * Prisma writes times without a zone, and reads them without their offset. PgBouncer carries these two settings from
 * one transaction to the next, as it does few others.
 */
const TIME_SETTINGS = "SET TimeZone = 'UTC'; SET DateStyle = 'ISO, MDY'";

const STILL_MIGRATING =
  "Still bringing the database up to date. If this lasts, end the backup, restore or older clanmelee that is using it.";

export type Database = PrismaClient;

const socketOf = (client: ClientBase): Socket => (client as Client).connection.stream as Socket;

/** The session keeps the database's own time zone, by which old times are migrated and backed up. */
export async function connect(connection: ClientConfig): Promise<Client> {
  try {
    return await new Client({ ...connection, connectionTimeoutMillis: CONNECT_TIMEOUT_MS }).connect();
  } catch (error) {
    throw explainConnectionFailure("PostgreSQL", error);
  }
}

/** For the steps of starting up. */
export async function withClient<T>(connection: ClientConfig, use: (client: Client) => Promise<T>): Promise<T> {
  const client = await connect(connection);
  // The query under way, or the next one, fails with the cause.
  client.on("error", () => {});
  try {
    return await use(client);
  } catch (error) {
    throw (error instanceof DatabaseError && explainSetUp("PostgreSQL", error)) || error;
  } finally {
    await client.end();
  }
}

/**
 * A server that falls silent has its connection cut. pg's own `query_timeout` would return the connection to the pool
 * with its transaction open, and later writes on it would be acknowledged but never committed.
 */
function serverPool(connection: ClientConfig): Pool {
  const onConnect = async (client: ClientBase): Promise<void> => {
    socketOf(client)
      .setTimeout(QUERY_TIMEOUT_MS)
      .on("timeout", () => socketOf(client).destroy(new Error(NO_ANSWER)));
    await client.query(TIME_SETTINGS);
  };
  // oxlint-disable-next-line typescript/no-misused-promises -- The pool awaits it, whatever its types say.
  return new Pool({ ...connection, connectionTimeoutMillis: QUERY_TIMEOUT_MS, onConnect })
    .on("acquire", (client) => socketOf(client).setTimeout(QUERY_TIMEOUT_MS))
    .on("release", (_error, client) => socketOf(client).setTimeout(0));
}

/** Brings the schema up to date, and returns its name. */
async function prepare(client: Client, log: Logger): Promise<string> {
  using _notice = setTimeout(() => log.warn(STILL_MIGRATING), QUERY_TIMEOUT_MS);
  await migrate(client);
  return (await schemaOf(client)).name;
}

export async function openDatabase(connection: ClientConfig, log: Logger): Promise<Database> {
  const schema = await withClient(connection, (client) => prepare(client, log));
  // The embedded database is in this process, so it can be slow but not silent. It is always on UTC.
  const pool = connection.connectionString
    ? serverPool(connection)
    : new Pool({ ...connection, connectionTimeoutMillis: TRANSACTION_TIMEOUT_MS });
  return new PrismaClient({
    adapter: new PrismaPg(pool, {
      schema,
      disposeExternalPool: true,
      onPoolError: (error) => log.warn(`A connection to the database broke: ${messageOf(error)}`),
    }),
    transactionOptions: { maxWait: TRANSACTION_TIMEOUT_MS, timeout: TRANSACTION_TIMEOUT_MS },
    errorFormat: "minimal",
  });
}
