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

const RENEW_EVERY_MS = 30_000;

const lapsedBefore = (): Date => new Date(Date.now() - 3 * RENEW_EVERY_MS);

/** Says what a worker has to offer, until it is disposed or the worker dies. */
export async function holdPost(
  db: Database,
  { jobs, memoryBytes }: { jobs: number; memoryBytes: number },
  log: Logger,
): Promise<AsyncDisposable> {
  const post = { id: randomUUID(), jobs, memoryMb: Math.min(Math.floor(memoryBytes / MEGABYTE), 2 ** 31 - 1) };
  const renew = async (): Promise<void> => {
    const seenAt = new Date();
    await db.workerPost.upsert({ where: { id: post.id }, create: { ...post, seenAt }, update: { seenAt } });
  };
  await db.workerPost.deleteMany({ where: { seenAt: { lt: lapsedBefore() } } });
  await renew();
  const renewing = repeat("Renewing the worker's post", RENEW_EVERY_MS, renew, log);
  return {
    async [Symbol.asyncDispose]() {
      await renewing[Symbol.asyncDispose]();
      // The post stays until it lapses, since the worker may be restarting.
      await db.workerPost
        .updateMany({ where: { id: post.id }, data: { jobs: 0, seenAt: new Date() } })
        .catch(() => undefined);
    },
  };
}

/** Those that run, and with no jobs those that have stopped just now. */
export function recentWorkers(db: Prisma.TransactionClient): Promise<Capacity[]> {
  return db.workerPost.findMany({ where: { seenAt: { gte: lapsedBefore() } }, select: { jobs: true, memoryMb: true } });
}

export const runningWorkers = async (db: Prisma.TransactionClient): Promise<Capacity[]> =>
  (await recentWorkers(db)).filter(({ jobs }) => jobs > 0);

/** What a round may use, since it goes to a worker that can hold it. 0 if no worker is running. */
export const largestMemoryMb = (workers: Capacity[]): number => Math.max(0, ...workers.map(({ memoryMb }) => memoryMb));
