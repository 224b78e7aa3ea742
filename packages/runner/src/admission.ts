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
  /** Aborted when the caller cancels, or when the work must make room. */
  signal: AbortSignal;
  /** Reports how much memory the work really holds. */
  report(bytes: number): void;
}

interface Ticket {
  bytes: number;
  owner: string | undefined;
  urgent: boolean;
  priority: number;
  admit: () => void;
  eviction: AbortController;
}

/** Work that has outgrown its estimate is probably still growing. */
const REGROWTH = 1.5;
const OUTRANKED = new Error("Work of a higher priority needs the room.");

/** Makes the test for whether a ticket must yield to any of these. */
function yieldsTo(others: Iterable<Ticket>): (ticket: Ticket) => boolean {
  const highest = Math.min(...Array.from(others, ({ priority }) => priority));
  return ({ urgent, priority }) => !urgent && priority > highest;
}

/** Starts work when there is both a core and memory for it. */
export class Admission {
  readonly #cores: number;
  readonly #capacityBytes: number;
  readonly #waiting = new Set<Ticket>();
  /** In the order in which they started. */
  readonly #running = new Set<Ticket>();
  /** The work that has ended last, if it took most of the memory. Its owner lets the others go next. */
  #lastLarge: Ticket | undefined;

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
      const ticket: Ticket = { bytes: Math.min(bytes, this.#capacityBytes), owner, urgent, priority, admit, eviction };
      const leaseSignal = signal ? AbortSignal.any([signal, eviction.signal]) : eviction.signal;
      const stopWaiting = (): void => admit();
      leaseSignal.addEventListener("abort", stopWaiting);
      this.#waiting.add(ticket);
      this.#admitWaiting();
      try {
        await admitted;
        leaseSignal.throwIfAborted();
        return await work({ signal: leaseSignal, report: (actual) => this.#resize(ticket, actual) });
      } catch (error) {
        if (!eviction.signal.aborted) throw error;
        bytes = ticket.bytes * (eviction.signal.reason === OUTRANKED ? 1 : REGROWTH);
      } finally {
        leaseSignal.removeEventListener("abort", stopWaiting);
        this.#waiting.delete(ticket);
        if (this.#running.delete(ticket)) this.#lastLarge = ticket.bytes > this.#capacityBytes / 2 ? ticket : undefined;
        this.#admitWaiting();
      }
    }
  }

  #usedBytes(tickets: Iterable<Ticket>): number {
    return Iterator.from(tickets).reduce((sum, ticket) => sum + ticket.bytes, 0);
  }

  #admitWaiting(): void {
    for (let next = this.#next(); next; next = this.#next()) {
      this.#waiting.delete(next);
      this.#running.add(next);
      next.admit();
    }
    this.#interruptOutranked();
  }

  /** An interruption wastes work, so it stops one ticket at a time. When that has ended, the need is judged again. */
  #interruptOutranked(): void {
    const running = [...this.#running];
    if (running.some(({ eviction }) => eviction.signal.aborted)) return;
    const outranked = running.filter(yieldsTo(this.#waiting)).sort((a, b) => a.priority - b.priority);
    outranked.at(-1)?.eviction.abort(OUTRANKED);
  }

  /** Work of equal rank is not interrupted, and may take minutes. So where one owner holds every core, another runs beside. */
  #hasCoreFor(ticket: Ticket): boolean {
    if (this.#running.size !== this.#cores) return this.#running.size < this.#cores;
    const [first] = this.#running;
    const isAlike = ({ owner, urgent }: Ticket): boolean => owner === first!.owner && urgent === first!.urgent;
    return !isAlike(ticket) && this.#running.values().every(isAlike);
  }

  #next(): Ticket | undefined {
    const mustYield = yieldsTo(this.#waiting);
    const freeBytes = this.#capacityBytes - this.#usedBytes(this.#running);
    const held = Map.groupBy(this.#running, ({ owner }) => owner);
    const coresOf = ({ owner }: Ticket): number =>
      (held.get(owner)?.length ?? 0) + Number(this.#lastLarge !== undefined && this.#lastLarge.owner === owner);
    const [next] = [...this.#waiting]
      .filter((ticket) => !mustYield(ticket) && ticket.bytes <= freeBytes && this.#hasCoreFor(ticket))
      .sort((a, b) => coresOf(a) - coresOf(b) || Number(b.urgent) - Number(a.urgent));
    return next;
  }

  #resize(ticket: Ticket, bytes: number): void {
    ticket.bytes = Math.max(ticket.bytes, Math.min(bytes, this.#capacityBytes));
    const mustYield = yieldsTo(this.#running);
    const staying = [...this.#running]
      .filter((other) => !other.eviction.signal.aborted)
      .sort((a, b) => Number(mustYield(a)) - Number(mustYield(b)));
    while (this.#usedBytes(staying) > this.#capacityBytes) staying.pop()!.eviction.abort();
  }
}
