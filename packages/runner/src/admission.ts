export interface Request {
  expectedBytes: number;
  /** Whose work it is, if not the class's. The cores are shared evenly among those who are waiting for them. */
  owner?: string | undefined;
  /** Goes first among the requests whose owners hold as many cores. */
  urgent: boolean;
  /** Runs only while no other request waits. It is stopped for one that would, and started again later. */
  givesWay?: boolean | undefined;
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
  givesWay: boolean;
  admit: () => void;
  eviction: AbortController;
}

/** Work that has outgrown its estimate is probably still growing. */
const REGROWTH = 1.5;
const GAVE_WAY = new Error("Other work needs the room.");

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
    { expectedBytes, owner, urgent, givesWay = false, signal }: Request,
    work: (lease: Lease) => Promise<T>,
  ): Promise<T> {
    for (let bytes = expectedBytes; ;) {
      signal?.throwIfAborted();
      const { promise: admitted, resolve: admit } = Promise.withResolvers<void>();
      const eviction = new AbortController();
      const ticket: Ticket = { bytes: Math.min(bytes, this.#capacityBytes), owner, urgent, givesWay, admit, eviction };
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
        bytes = ticket.bytes * (eviction.signal.reason === GAVE_WAY ? 1 : REGROWTH);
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
    this.#admit((ticket) => !ticket.givesWay);
    if (this.#waiting.values().every((ticket) => ticket.givesWay)) return this.#admit(() => true);
    for (const ticket of this.#running) if (ticket.givesWay) ticket.eviction.abort(GAVE_WAY);
  }

  /** Work is not stopped for others, and may take minutes. So where one owner holds every core, another runs beside. */
  #hasCoreFor(ticket: Ticket): boolean {
    if (this.#running.size !== this.#cores) return this.#running.size < this.#cores;
    const [first] = this.#running;
    const isAlike = ({ owner, urgent, givesWay }: Ticket): boolean =>
      owner === first!.owner && urgent === first!.urgent && !givesWay;
    return !ticket.givesWay && !isAlike(ticket) && this.#running.values().every(isAlike);
  }

  #admit(isWanted: (ticket: Ticket) => boolean): void {
    for (;;) {
      const freeBytes = this.#capacityBytes - this.#usedBytes(this.#running);
      const held = Map.groupBy(this.#running, ({ owner }) => owner);
      const coresOf = ({ owner }: Ticket): number =>
        (held.get(owner)?.length ?? 0) + Number(this.#lastLarge !== undefined && this.#lastLarge.owner === owner);
      const [next] = [...this.#waiting]
        .filter((ticket) => isWanted(ticket) && ticket.bytes <= freeBytes && this.#hasCoreFor(ticket))
        .sort((a, b) => coresOf(a) - coresOf(b) || Number(b.urgent) - Number(a.urgent));
      if (!next) return;
      this.#waiting.delete(next);
      this.#running.add(next);
      next.admit();
    }
  }

  #resize(ticket: Ticket, bytes: number): void {
    ticket.bytes = Math.max(ticket.bytes, Math.min(bytes, this.#capacityBytes));
    const staying = [...this.#running]
      .filter((other) => !other.eviction.signal.aborted)
      .sort((a, b) => Number(a.givesWay) - Number(b.givesWay));
    while (this.#usedBytes(staying) > this.#capacityBytes) staying.pop()!.eviction.abort();
  }
}
