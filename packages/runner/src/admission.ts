import { MEGABYTE } from "@clanmelee/engine/units";

export class CannotFitError extends Error {
  constructor(capacityBytes: number, growing: string | undefined) {
    super(
      `A round needs more than the ${Math.round(capacityBytes / MEGABYTE)} MB of memory that rounds may use here. ` +
        (growing ? `It ran out while ${growing} was running. ` : "") +
        "Raise --memory or use a larger machine, or make the round smaller: lower budgets, or a limit on members.",
    );
  }
}

export interface Request {
  expectedBytes: number;
  /** Goes ahead of the requests that are not. If those hold every core, one urgent request runs beside them. */
  urgent: boolean;
  /** Runs only while no other request waits. It is stopped for one that would, and started again later. */
  givesWay?: boolean | undefined;
  signal?: AbortSignal | undefined;
}

export interface Lease {
  /** Aborted when the caller cancels, or when the work must make room. */
  signal: AbortSignal;
  /** Reports how much memory the work really holds, and who is using it just then. */
  report(bytes: number, growing?: string): void;
}

interface Ticket {
  bytes: number;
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

  constructor(cores: number, capacityBytes: number) {
    this.#cores = cores;
    this.#capacityBytes = capacityBytes;
  }

  /**
   * Estimates only decide what runs side by side. When the real total passes the capacity, the newest work is stopped
   * and started again later. Only work that passes it all alone fails.
   */
  async run<T>(
    { expectedBytes, urgent, givesWay = false, signal }: Request,
    work: (lease: Lease) => Promise<T>,
  ): Promise<T> {
    for (let bytes = expectedBytes; ;) {
      signal?.throwIfAborted();
      const { promise: admitted, resolve: admit } = Promise.withResolvers<void>();
      const eviction = new AbortController();
      const ticket: Ticket = { bytes: Math.min(bytes, this.#capacityBytes), urgent, givesWay, admit, eviction };
      const leaseSignal = signal ? AbortSignal.any([signal, eviction.signal]) : eviction.signal;
      const stopWaiting = (): void => admit();
      leaseSignal.addEventListener("abort", stopWaiting);
      this.#waiting.add(ticket);
      this.#admitWaiting();
      try {
        await admitted;
        leaseSignal.throwIfAborted();
        return await work({ signal: leaseSignal, report: (actual, growing) => this.#resize(ticket, actual, growing) });
      } catch (error) {
        if (!eviction.signal.aborted || error instanceof CannotFitError) throw error;
        bytes = ticket.bytes * (eviction.signal.reason === GAVE_WAY ? 1 : REGROWTH);
      } finally {
        leaseSignal.removeEventListener("abort", stopWaiting);
        this.#waiting.delete(ticket);
        this.#running.delete(ticket);
        this.#admitWaiting();
      }
    }
  }

  #usedBytes(tickets: Iterable<Ticket>): number {
    return Iterator.from(tickets).reduce((sum, ticket) => sum + ticket.bytes, 0);
  }

  #admitWaiting(): void {
    this.#admit((ticket) => ticket.urgent);
    this.#admit((ticket) => !ticket.givesWay);
    if (this.#waiting.values().every((ticket) => ticket.givesWay)) return this.#admit(() => true);
    for (const ticket of this.#running) if (ticket.givesWay) ticket.eviction.abort(GAVE_WAY);
  }

  /** A check is many short steps, and a round that slips in between two of them may take minutes. */
  #mayOverdraw(): boolean {
    return this.#running.values().every((ticket) => !ticket.urgent && !ticket.givesWay);
  }

  #admit(isNext: (ticket: Ticket) => boolean): void {
    for (const ticket of this.#waiting) {
      if (this.#running.size >= this.#cores + Number(this.#mayOverdraw())) return;
      if (this.#running.size >= this.#cores && !ticket.urgent) continue;
      if (!isNext(ticket) || this.#usedBytes(this.#running) + ticket.bytes > this.#capacityBytes) continue;
      this.#waiting.delete(ticket);
      this.#running.add(ticket);
      ticket.admit();
    }
  }

  #resize(ticket: Ticket, bytes: number, growing: string | undefined): void {
    if (bytes > this.#capacityBytes) return ticket.eviction.abort(new CannotFitError(this.#capacityBytes, growing));
    ticket.bytes = Math.max(ticket.bytes, bytes);
    const staying = [...this.#running]
      .filter((other) => !other.eviction.signal.aborted)
      .sort((a, b) => Number(a.givesWay) - Number(b.givesWay));
    while (this.#usedBytes(staying) > this.#capacityBytes) staying.pop()!.eviction.abort();
  }
}
