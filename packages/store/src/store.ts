import type { Logger } from "pino";
import { openDatabase, type Database } from "./database.ts";
import { JobQueue } from "./job-queue.ts";
import type { StoreLocation } from "./location.ts";
import { postgresBackend, redisBackend } from "./queue-backends.ts";
import { locateDatabase } from "./locate-database.ts";

export type CheckJob = { submissionId: string };
export type RoundJob = { evaluationId: string; round: number };

export interface Store extends AsyncDisposable {
  /** Inside `$transaction`, use nothing but the transaction: on the embedded database anything else deadlocks. */
  db: Database;
  /** Checks have a queue of their own, so that they never wait for a whole evaluation. */
  checks: JobQueue<CheckJob>;
  rounds: JobQueue<RoundJob>;
  /** Fails unless the queues could take a job now. */
  probeQueue(): Promise<unknown>;
}

async function queuePrefixOf(db: Database): Promise<string> {
  await db.installation.createMany({ data: { id: 1, setupTokenHashes: [] }, skipDuplicates: true });
  return `clanmelee-${(await db.installation.findFirstOrThrow()).queuePrefix}`;
}

export async function openStore(location: StoreLocation, log: Logger): Promise<Store> {
  await using opening = new AsyncDisposableStack();

  const { connection } = opening.use(await locateDatabase(location, log, { create: true }));
  const db = opening.adopt(await openDatabase(connection, log), (client) => client.$disconnect());

  const prefix = await queuePrefixOf(db);
  const backend = opening.use(
    "redisUrl" in location ? await redisBackend(location.redisUrl, prefix, log) : postgresBackend(connection, db, log),
  );
  const checks = opening.use(new JobQueue<CheckJob>("checks", backend, log));
  const rounds = opening.use(new JobQueue<RoundJob>("rounds", backend, log));
  await Promise.all([checks.ready(), rounds.ready()]);

  const opened = opening.move();
  return {
    db,
    checks,
    rounds,
    probeQueue: () => backend.probe(),
    [Symbol.asyncDispose]: () => opened.disposeAsync(),
  };
}
