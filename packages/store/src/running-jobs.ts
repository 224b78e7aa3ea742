/** How many jobs wait in the queue with each of these priorities. */
type CountWaiting = (priorities: number[]) => Promise<Record<number, number>>;

interface RunningJob {
  priority: number;
  interruption: AbortController;
}

const HIGHEST_PRIORITY = 1;

/**
 * The jobs that one consumer has taken. BullMQ applies priorities only when a slot comes free, and a slow bot's round
 * can hold a slot for minutes. So a consumer whose slots are all taken interrupts jobs for those that outrank them.
 */
export class RunningJobs {
  readonly #slots: number;
  readonly #countWaiting: CountWaiting;
  /** They are in the order in which they started. */
  readonly #jobs = new Set<RunningJob>();

  constructor(slots: number, countWaiting: CountWaiting) {
    this.#slots = slots;
    this.#countWaiting = countWaiting;
  }

  /** Holds a slot until it is disposed. The signal is aborted if the job must give its slot up. */
  add(priority: number): { signal: AbortSignal } & Disposable {
    const job: RunningJob = { priority, interruption: new AbortController() };
    this.#jobs.add(job);
    return { signal: job.interruption.signal, [Symbol.dispose]: () => void this.#jobs.delete(job) };
  }

  /** Interrupts one job for each waiting job that outranks it, beginning with the newest of the lowest priority. */
  async interruptOutranked(): Promise<void> {
    const jobs = [...this.#jobs].reverse().sort((a, b) => b.priority - a.priority);
    const lowest = jobs[0]?.priority ?? HIGHEST_PRIORITY;
    if (jobs.length < this.#slots || lowest <= HIGHEST_PRIORITY) return;
    // Priority 0 is counted too, because Redis puts the jobs of a worker that died there.
    const higher = Array.from({ length: lowest }, (_, priority) => priority);
    const counts = await this.#countWaiting(higher);
    for (const [index, { priority, interruption }] of jobs.entries()) {
      const outranking = higher.slice(0, priority).reduce((sum, other) => sum + (counts[other] ?? 0), 0);
      if (priority > HIGHEST_PRIORITY && outranking > index) interruption.abort();
    }
  }
}
