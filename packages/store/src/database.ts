import type { Socket } from "node:net";
import { messageOf } from "@clanmelee/engine/wording";
import { PrismaPg } from "@prisma/adapter-pg";
import { Client, Pool, type ClientConfig } from "pg";
import type { Logger } from "pino";
import { PrismaClient } from "../generated/client.ts";
import { migrate } from "./migrate.ts";
import { SILENCE } from "./outage.ts";

const CONNECT_TIMEOUT_MS = 10_000;
/** How long a server may keep a query waiting, for a connection or for an answer. */
const PATIENCE_MS = 5000;
/** On the embedded database a transaction waits for all those before it. */
const TRANSACTION_TIMEOUT_MS = 30_000;

export type Database = PrismaClient;

export async function connect(connection: ClientConfig): Promise<Client> {
  try {
    return await new Client({ ...connection, connectionTimeoutMillis: CONNECT_TIMEOUT_MS }).connect();
  } catch (error) {
    throw new Error(`Cannot use PostgreSQL (${messageOf(error)}). Check that it runs, and check DATABASE_URL.`);
  }
}

/**
 * A server that falls silent has its connection cut. pg's own `query_timeout` would return the connection to the pool
 * with its transaction open, and later writes on it would be acknowledged but never committed.
 */
function impatientPool(connection: ClientConfig): Pool {
  const socketOf = (client: unknown): Socket => (client as Client).connection.stream as Socket;
  return new Pool({ ...connection, connectionTimeoutMillis: PATIENCE_MS })
    .on("connect", (client) => socketOf(client).on("timeout", () => socketOf(client).destroy(new Error(SILENCE))))
    .on("acquire", (client) => socketOf(client).setTimeout(PATIENCE_MS))
    .on("release", (_error, client) => socketOf(client).setTimeout(0));
}

/** Brings the schema up to date first. */
export async function openDatabase(connection: ClientConfig, log: Logger): Promise<Database> {
  const client = await connect(connection);
  await migrate(client).finally(() => client.end());
  // The embedded database is in this process, so it can be slow but not silent.
  const pool = connection.connectionString
    ? impatientPool(connection)
    : new Pool({ ...connection, connectionTimeoutMillis: TRANSACTION_TIMEOUT_MS });
  return new PrismaClient({
    adapter: new PrismaPg(pool, {
      disposeExternalPool: true,
      onPoolError: (error) => log.warn(`A connection to the database broke: ${messageOf(error)}`),
    }),
    transactionOptions: { maxWait: TRANSACTION_TIMEOUT_MS, timeout: TRANSACTION_TIMEOUT_MS },
    errorFormat: "minimal",
  });
}
