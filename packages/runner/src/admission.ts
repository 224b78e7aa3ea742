export interface Request {
  expectedBytes: number;
  /** Whose work it is, if not the class's. The cores are shared evenly among those who are waiting for them. */
  owner?: string | undefined;
  /** Urgent work goes first among the requests whose owners hold as many cores. It never yields to a priority. */
  urgent: boolean;
  /** While work with a lower number waits, this is held back, or is interrupted and started again later. */
  priority?: number | undefined;
  signal?: AbortSignal | undefined;
}

export interface Lease {
  /** The signal is aborted when the caller cancels, or when the work is preempted. */
  signal: AbortSignal;
  /** Reports how much memory the work really holds. */
  report(bytes: number): void;
}

interface Job {
  bytes: number;
  owner: string | undefined;
  urgent: boolean;
  priority: number;
  admit: () => void;
  eviction: AbortController;
}

/** Work that has outgrown its estimate is probably still growing. */
const RETRY_GROWTH = 1.5;
const PREEMPTED = new Error("Work of a higher priority needs the room.");

/** Returns a test of whether a job must yield to any of these. */
function yieldsTo(others: Iterable<Job>): (job: Job) => boolean {
  const highest = Math.min(...Array.from(others, ({ priority }) => priority));
  return ({ urgent, priority }) => !urgent && priority > highest;
}

/** Admission control starts work only when there is both a core and memory for it. */
export class Admission {
  readonly #cores: number;
  readonly #capacityBytes: number;
  readonly #waiting = new Set<Job>();
  /** The jobs are in the order in which they started. */
  readonly #running = new Set<Job>();
  /** The work that has ended last, if it took most of the memory. Its owner lets the others go next. */
  #lastLarge: Job | undefined;

  constructor(cores: number, capacityBytes: number) {
    this.#cores = cores;
    this.#capacityBytes = capacityBytes;
  }

  /**
   * Estimates only decide what runs side by side. When the real total passes the capacity, the newest work is stopped
   * and started again later. Work that passes it all alone must stop itself.
   */
  async run<T>(
    { expectedBytes, owner, urgent, priority = Infinity, signal }: Request,
    work: (lease: Lease) => Promise<T>,
  ): Promise<T> {
    for (let bytes = expectedBytes; ;) {
      signal?.throwIfAborted();
      const { promise: admitted, resolve: admit } = Promise.withResolvers<void>();
      const eviction = new AbortController();
      const job: Job = { bytes: Math.min(bytes, this.#capacityBytes), owner, urgent, priority, admit, eviction };
      const leaseSignal = signal ? AbortSignal.any([signal, eviction.signal]) : eviction.signal;
      const stopWaiting = (): void => admit();
      leaseSignal.addEventListener("abort", stopWaiting);
      this.#waiting.add(job);
      this.#admitWaiting();
      try {
        await admitted;
        leaseSignal.throwIfAborted();
        return await work({ signal: leaseSignal, report: (actual) => this.#resize(job, actual) });
      } catch (error) {
        if (!eviction.signal.aborted) throw error;
        bytes = job.bytes * (eviction.signal.reason === PREEMPTED ? 1 : RETRY_GROWTH);
      } finally {
        leaseSignal.removeEventListener("abort", stopWaiting);
        this.#waiting.delete(job);
        if (this.#running.delete(job)) this.#lastLarge = job.bytes > this.#capacityBytes / 2 ? job : undefined;
        this.#admitWaiting();
      }
    }
  }

  #usedBytes(jobs: Iterable<Job>): number {
    return Iterator.from(jobs).reduce((sum, job) => sum + job.bytes, 0);
  }

  #admitWaiting(): void {
    for (let next = this.#next(); next; next = this.#next()) {
      this.#waiting.delete(next);
      this.#running.add(next);
      next.admit();
    }
    this.#preempt();
  }

  /** Preemption wastes work, so it stops one job at a time. When that has ended, the need is judged again. */
  #preempt(): void {
    const running = [...this.#running];
    if (running.some(({ eviction }) => eviction.signal.aborted)) return;
    const preemptible = running.filter(yieldsTo(this.#waiting)).sort((a, b) => a.priority - b.priority);
    preemptible.at(-1)?.eviction.abort(PREEMPTED);
  }

  /**
   * Work of equal priority is not preempted, and may take minutes. So if one owner has every core, one more job runs.
   */
  #hasCoreFor(job: Job): boolean {
    if (this.#running.size !== this.#cores) return this.#running.size < this.#cores;
    const [first] = this.#running;
    const isAlike = ({ owner, urgent }: Job): boolean => owner === first!.owner && urgent === first!.urgent;
    return !isAlike(job) && this.#running.values().every(isAlike);
  }

  #next(): Job | undefined {
    const mustYield = yieldsTo(this.#waiting);
    const freeBytes = this.#capacityBytes - this.#usedBytes(this.#running);
    const held = Map.groupBy(this.#running, ({ owner }) => owner);
    const coresOf = ({ owner }: Job): number =>
      (held.get(owner)?.length ?? 0) + Number(this.#lastLarge !== undefined && this.#lastLarge.owner === owner);
    const [next] = [...this.#waiting]
      .filter((job) => !mustYield(job) && job.bytes <= freeBytes && this.#hasCoreFor(job))
      .sort((a, b) => coresOf(a) - coresOf(b) || Number(b.urgent) - Number(a.urgent));
    return next;
  }

  #resize(job: Job, bytes: number): void {
    job.bytes = Math.max(job.bytes, Math.min(bytes, this.#capacityBytes));
    const mustYield = yieldsTo(this.#running);
    const staying = [...this.#running]
      .filter((other) => !other.eviction.signal.aborted)
      .sort((a, b) => Number(mustYield(a)) - Number(mustYield(b)));
    while (this.#usedBytes(staying) > this.#capacityBytes) staying.pop()!.eviction.abort();
  }
}
