import { messageOf } from "@clanmelee/engine/wording";
import { createPostgresBackend, createRedisBackend, type BackendFactory, type IQueueBackend } from "bullmq";
import { Redis } from "ioredis";
import type { ClientConfig } from "pg";
import type { Logger } from "pino";
import type { Database } from "./database.ts";
import { repeat } from "./repeat.ts";

const COMMAND_TIMEOUT_MS = 10_000;
const FORGET_EVENTS_EVERY_MS = 5000;

/** Where BullMQ keeps its jobs. */
export interface QueueBackend extends AsyncDisposable {
  factory: BackendFactory<IQueueBackend, unknown>;
  producer: { connection: unknown; prefix?: string };
  consumer: { connection: unknown; prefix?: string };
}

export function postgresBackend(database: ClientConfig, db: Database, log: Logger): QueueBackend {
  const options = { connection: { ...database, migrate: true } };
  // BullMQ trims its events at every 256th only, and not if that one falls in a bulk of jobs, as it may every time.
  const forget = (): Promise<number> => db.$executeRaw`DELETE FROM bullmq.event`;
  const forgetting = repeat("Forgetting the queue's events", FORGET_EVENTS_EVERY_MS, forget, log);
  return {
    factory: createPostgresBackend as QueueBackend["factory"],
    producer: options,
    consumer: options,
    ...forgetting,
  };
}

export async function redisBackend(url: string, prefix: string, log: Logger): Promise<QueueBackend> {
  // While Redis is down, a producer fails at once and leaves the job to the sweeper. A consumer waits.
  const producer = new Redis(url, { lazyConnect: true, enableOfflineQueue: false, commandTimeout: COMMAND_TIMEOUT_MS });
  let cause: unknown;
  producer.on("error", (error) => (cause ??= error));
  await producer.connect().catch((error: unknown) => {
    producer.disconnect();
    throw new Error(`Cannot use Redis (${messageOf(cause ?? error)}). Check that it runs, and check REDIS_URL.`);
  });
  const consumer = new Redis(url, { maxRetriesPerRequest: null });
  consumer.on("error", (error) => log.debug(error, "The connection to Redis broke."));
  return {
    factory: createRedisBackend as QueueBackend["factory"],
    producer: { connection: producer, prefix },
    consumer: { connection: consumer, prefix },
    async [Symbol.asyncDispose]() {
      producer.disconnect();
      consumer.disconnect();
    },
  };
}
