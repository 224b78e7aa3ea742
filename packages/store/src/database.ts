import { PrismaPg } from "@prisma/adapter-pg";
import { Client, type ClientConfig } from "pg";
import type { Logger } from "pino";
import { PrismaClient } from "../generated/client.ts";
import { messageOf } from "./errors.ts";
import { migrate } from "./migrate.ts";

const CONNECT_TIMEOUT_MS = 10_000;
/** On the embedded database a transaction waits for all those before it. */
const TRANSACTION_TIMEOUT_MS = 30_000;

export type Database = PrismaClient;

async function connect(connection: ClientConfig): Promise<Client> {
  try {
    return await new Client({ ...connection, connectionTimeoutMillis: CONNECT_TIMEOUT_MS }).connect();
  } catch (error) {
    throw new Error(`Cannot use PostgreSQL (${messageOf(error)}). Check that it runs, and check DATABASE_URL.`);
  }
}

/** Brings the schema up to date first. */
export async function openDatabase(connection: ClientConfig, log: Logger): Promise<Database> {
  const client = await connect(connection);
  await migrate(client).finally(() => client.end());
  return new PrismaClient({
    adapter: new PrismaPg(
      { ...connection, connectionTimeoutMillis: CONNECT_TIMEOUT_MS },
      { onPoolError: (error) => log.warn(error, "A connection to the database broke.") },
    ),
    transactionOptions: { maxWait: TRANSACTION_TIMEOUT_MS, timeout: TRANSACTION_TIMEOUT_MS },
    errorFormat: "minimal",
  });
}
