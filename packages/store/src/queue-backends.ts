import { isIP } from "node:net";
import { createPostgresBackend, createRedisBackend, type BackendFactory, type IQueueBackend } from "bullmq";
import { Redis, type RedisOptions } from "ioredis";
import type { ClientConfig } from "pg";
import type { Logger } from "pino";
import type { Database } from "./database.ts";
import { explainConnectionFailure } from "./remedies.ts";
import { repeat } from "./repeat.ts";

const COMMAND_TIMEOUT_MS = 10_000;
/** This must be longer than the 10 s for which BullMQ waits for a job. */
const SOCKET_TIMEOUT_MS = 15_000;
const DELETE_EVENTS_EVERY_MS = 5000;

/** Where BullMQ keeps its jobs. */
export interface QueueBackend extends AsyncDisposable {
  factory: BackendFactory<IQueueBackend, unknown>;
  producer: { connection: unknown; prefix?: string };
  consumer: { connection: unknown; prefix?: string };
  /** Fails unless a job could be added now. */
  probe(): Promise<unknown>;
}

export function postgresBackend(database: ClientConfig, db: Database, log: Logger): QueueBackend {
  const options = { connection: { ...database, migrate: true } };
  // BullMQ trims its log only at every 256th event, and skips that when the event is part of a bulk insert.
  const deleteEvents = (): Promise<number> => db.$executeRaw`DELETE FROM bullmq.event`;
  const cleanUp = repeat("Deleting the queue's events", DELETE_EVENTS_EVERY_MS, deleteEvents, log);
  return {
    factory: createPostgresBackend as QueueBackend["factory"],
    producer: options,
    consumer: options,
    probe: () => db.$executeRaw`SELECT FROM bullmq.event LIMIT 0`,
    ...cleanUp,
  };
}

/** After a failover the old primary is a replica or is silent, and only a new connection finds its successor. */
function redisOptionsFor(url: string): Pick<RedisOptions, "reconnectOnError" | "socketTimeout" | "tls"> {
  const host = URL.parse(url)?.hostname.replace(/^\[(.*)\]$/, "$1");
  return {
    reconnectOnError: (error) => error.message.includes("READONLY"),
    socketTimeout: SOCKET_TIMEOUT_MS,
    // Hosts that serve many customers at one address go by this name, which Node does not send by itself.
    ...(url.startsWith("rediss:") && host && !isIP(host) && { tls: { servername: host } }),
  };
}

export async function redisBackend(url: string, prefix: string, log: Logger): Promise<QueueBackend> {
  const options = redisOptionsFor(url);
  // While Redis is down, a producer fails at once and leaves the job to the sweeper. A consumer waits.
  const producer = new Redis(url, {
    ...options,
    lazyConnect: true,
    enableOfflineQueue: false,
    commandTimeout: COMMAND_TIMEOUT_MS,
  });
  // Like adding a job, this writes to several keys. A replica, a cluster and a full Redis would all answer a read.
  const probe = (): Promise<unknown> => producer.mset(`${prefix}:probe-a`, "", `${prefix}:probe-b`, "");
  let cause: unknown;
  producer.on("error", (error) => (cause ??= error));
  await producer
    .connect()
    .then(probe)
    .catch((error: unknown) => {
      producer.disconnect();
      throw explainConnectionFailure("Redis", cause ?? error);
    });
  const consumer = new Redis(url, { ...options, maxRetriesPerRequest: null });
  consumer.on("error", (error) => log.debug(error, "The connection to Redis broke."));
  return {
    factory: createRedisBackend as QueueBackend["factory"],
    producer: { connection: producer, prefix },
    consumer: { connection: consumer, prefix },
    probe,
    async [Symbol.asyncDispose]() {
      producer.disconnect();
      consumer.disconnect();
    },
  };
}
