import { randomUUID } from "node:crypto";
import { MEGABYTE } from "@clanmelee/engine";
import type { Logger } from "pino";
import type { Prisma } from "../generated/client.ts";
import type { Database } from "./database.ts";
import { repeat } from "./repeat.ts";

export interface Capacity {
  jobs: number;
  memoryMb: number;
}

const HEARTBEAT_EVERY_MS = 30_000;

const expiredBefore = (): Date => new Date(Date.now() - 3 * HEARTBEAT_EVERY_MS);

/** Reports a worker's capacity at intervals, until it is disposed or the worker dies. */
export async function startHeartbeat(
  db: Database,
  { jobs, memoryBytes }: { jobs: number; memoryBytes: number },
  log: Logger,
): Promise<AsyncDisposable> {
  const worker = { id: randomUUID(), jobs, memoryMb: Math.min(Math.floor(memoryBytes / MEGABYTE), 2 ** 31 - 1) };
  const sendHeartbeat = async (): Promise<void> => {
    const seenAt = new Date();
    await db.workerHeartbeat.upsert({ where: { id: worker.id }, create: { ...worker, seenAt }, update: { seenAt } });
  };
  await db.workerHeartbeat.deleteMany({ where: { seenAt: { lt: expiredBefore() } } });
  await sendHeartbeat();
  const sending = repeat("Sending the worker's heartbeat", HEARTBEAT_EVERY_MS, sendHeartbeat, log);
  return {
    async [Symbol.asyncDispose]() {
      await sending[Symbol.asyncDispose]();
      // The row stays until it expires, since the worker may be restarting.
      await db.workerHeartbeat
        .updateMany({ where: { id: worker.id }, data: { jobs: 0, seenAt: new Date() } })
        .catch(() => undefined);
    },
  };
}

/** Lists the workers with a recent heartbeat. One that has just stopped is listed with no jobs. */
export function recentWorkers(db: Prisma.TransactionClient): Promise<Capacity[]> {
  return db.workerHeartbeat.findMany({
    where: { seenAt: { gte: expiredBefore() } },
    select: { jobs: true, memoryMb: true },
  });
}

export const runningWorkers = async (db: Prisma.TransactionClient): Promise<Capacity[]> =>
  (await recentWorkers(db)).filter(({ jobs }) => jobs > 0);

/** A round may use this much, since it goes to a worker that can hold it. It is 0 if no worker is running. */
export const largestMemoryMb = (workers: Capacity[]): number => Math.max(0, ...workers.map(({ memoryMb }) => memoryMb));
