import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "@clanmelee/messages";
import { DelayedError, Queue, WaitingError, Worker, type IQueueBackend, type Job, type JobProgress } from "bullmq";
import type { Logger } from "pino";
import { retryDuringOutage } from "./outage.ts";
import type { QueueBackend } from "./queue-backends.ts";
import { repeat } from "./repeat.ts";
import { RunningJobs } from "./running-jobs.ts";

const ATTEMPTS = 3;
const JOBS_PER_REQUEST = 500;
const PAUSE_AFTER_FAILURE_MS = 1000;
const LEFT_FOR_MS = 300;
const COMPARE_PRIORITIES_EVERY_MS = 500;
const WARN_EVERY_MS = 30_000;

/** The database is the truth, so finished jobs are not kept. While one exists, its id cannot be added again. */
const JOB_OPTIONS = {
  attempts: ATTEMPTS,
  backoff: { type: "exponential", delay: 500 },
  removeOnComplete: true,
  removeOnFail: true,
};

/** Nothing reads BullMQ's own log of events. */
const QUEUE_OPTIONS = { defaultJobOptions: JOB_OPTIONS, streams: { events: { maxLen: 100 } } };

/** The jobs of a worker that died are taken over within about 15 seconds. */
const WORKER_OPTIONS = { lockDuration: 10_000, stalledInterval: 2500, maxStalledCount: 5, runRetryDelay: 2000 };

export interface Attempt {
  /**
   * It is aborted when the consumer stops, or needs the slot for a job of a higher priority. The job then goes back to
   * the queue, and the attempt does not count.
   */
  signal: AbortSignal;
  isLast: boolean;
}

/** A handler throws this to leave its job to another worker. That counts as no attempt. */
export class LeftToOthers extends Error {}

/** BullMQ asks for a job again at once after most failures, so a full disk would keep it spinning. */
class WorkerWithBackoff<Data> extends Worker<Data, void, string, IQueueBackend, JobProgress, unknown> {
  protected override async moveToActive(token: string, name?: string): Promise<Job<Data, void>> {
    try {
      return await super.moveToActive(token, name);
    } catch (error) {
      await sleep(PAUSE_AFTER_FAILURE_MS);
      throw error;
    }
  }
}

/**
 * Jobs start in the order of their priority, of which 1 is the highest, and then in the order in which they were added.
 * A job may be delivered more than once, so its handler must be idempotent.
 */
export class JobQueue<Data extends Record<string, string | number>> implements AsyncDisposable {
  readonly #queue: Queue<unknown, void, string, unknown, void, string, IQueueBackend, unknown>;
  readonly #backend: QueueBackend;
  readonly #log: Logger;
  #warnedAt = -Infinity;

  constructor(name: string, backend: QueueBackend, log: Logger) {
    this.#backend = backend;
    this.#log = log;
    this.#queue = new Queue(name, { ...backend.producer, ...QUEUE_OPTIONS }, backend.factory);
    this.#queue.on("error", (error) => this.#warn(error));
  }

  async ready(): Promise<void> {
    await this.#queue.waitUntilReady();
  }

  /**
   * It is idempotent: a job that is there already keeps its place and its priority. It never fails, because the sweeper
   * adds later what cannot be added now. BullMQ starts jobs of priority 0 before all others.
   */
  async enqueue(jobs: Data[], priority: number = 0): Promise<void> {
    const { name } = this.#queue;
    const entries = jobs.map((data) => ({
      name,
      data,
      opts: { jobId: [name, ...Object.values(data)].join("_"), priority },
    }));
    try {
      while (entries.length > 0) await this.#queue.addBulk(entries.splice(0, JOBS_PER_REQUEST));
    } catch (error) {
      this.#warn(error);
    }
  }

  /** Counts the jobs that wait or run. */
  size(): Promise<number> {
    return this.#queue.getJobCountByTypes("waiting", "prioritized", "delayed", "active");
  }

  /** Counts the jobs that wait or run, for each of these priorities. */
  async sizeByPriority(priorities: number[]): Promise<Record<number, number>> {
    const sizes: Record<number, number> = await this.#queue.getCountsPerPriority(priorities);
    // A job that ends while it is being read is listed as undefined.
    const taken: (Pick<Job, "priority"> | undefined)[] = await this.#queue.getJobs(["active", "delayed"]);
    for (const job of taken) if (job && job.priority in sizes) sizes[job.priority]!++;
    return sizes;
  }

  /** Drops the jobs that wait. */
  drain(): Promise<void> {
    return this.#queue.drain();
  }

  /** While the database is out, a job is held and tried again, and that counts as no attempt. */
  consume(concurrency: number, handle: (data: Data, attempt: Attempt) => Promise<void>): AsyncDisposable {
    const stopping = new AbortController();
    const running = new RunningJobs(concurrency, (priorities) => this.#queue.getCountsPerPriority(priorities));
    const process = async (job: Job<Data>, token?: string): Promise<void> => {
      using slot = running.add(job.priority);
      const signal = AbortSignal.any([stopping.signal, slot.signal]);
      const attempt = { signal, isLast: job.attemptsMade + 1 >= ATTEMPTS };
      try {
        await retryDuringOutage(() => handle(job.data, attempt), signal);
      } catch (error) {
        if (signal.aborted) {
          await job.moveToWait(token);
          throw new WaitingError();
        }
        if (error instanceof LeftToOthers) {
          await job.moveToDelayed(Date.now() + LEFT_FOR_MS, token);
          throw new DelayedError();
        }
        this.#log.warn({ err: error, job: job.id }, "A job failed.");
        // The queue stores the message, and may refuse one that quotes a bot.
        throw new Error("See the worker's log.", { cause: error });
      }
    };
    const worker = new WorkerWithBackoff<Data>(
      this.#queue.name,
      process,
      { ...this.#backend.consumer, ...WORKER_OPTIONS, concurrency },
      this.#backend.factory,
    );
    worker.on("error", (error) => this.#warn(error));
    const interrupt = (): Promise<void> => running.interruptOutranked().catch((error: unknown) => this.#warn(error));
    const interrupting = repeat("Comparing priorities", COMPARE_PRIORITIES_EVERY_MS, interrupt, this.#log);
    return {
      async [Symbol.asyncDispose]() {
        // Closing comes first, or the worker would take the jobs that it hands back.
        const closed = worker.close();
        stopping.abort();
        await Promise.all([closed, interrupting[Symbol.asyncDispose]()]);
      },
    };
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#queue.close();
  }

  /** It is rate limited, because BullMQ reports many errors a second while Redis is a read-only replica. */
  #warn(error: unknown): void {
    if (performance.now() - this.#warnedAt < WARN_EVERY_MS) return;
    this.#warnedAt = performance.now();
    this.#log.warn(`The queue of ${this.#queue.name} is out of reach: ${messageOf(error)}`);
  }
}
