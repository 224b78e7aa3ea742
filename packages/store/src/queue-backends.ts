import { messageOf } from "@clanmelee/engine/wording";
import { createPostgresBackend, createRedisBackend, type BackendFactory, type IQueueBackend } from "bullmq";
import { Redis } from "ioredis";
import type { ClientConfig } from "pg";
import type { Logger } from "pino";

const COMMAND_TIMEOUT_MS = 10_000;

/** Where BullMQ keeps its jobs. */
export interface QueueBackend extends Disposable {
  factory: BackendFactory<IQueueBackend, unknown>;
  producer: { connection: unknown; prefix?: string };
  consumer: { connection: unknown; prefix?: string };
}

export function postgresBackend(database: ClientConfig): QueueBackend {
  const options = { connection: { ...database, migrate: true } };
  return {
    factory: createPostgresBackend as QueueBackend["factory"],
    producer: options,
    consumer: options,
    [Symbol.dispose]() {},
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
    [Symbol.dispose]() {
      producer.disconnect();
      consumer.disconnect();
    },
  };
}
