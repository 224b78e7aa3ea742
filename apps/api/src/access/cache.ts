import { LRUCache } from "lru-cache";
import type { Caller } from "../http/access.ts";

const KEPT_FOR_MS = 5000;
const CALLERS_KEPT = 2000;
/** What a kept decision rests on. */
const TABLES = new Set(["Account", "Enrolment", "Token", "Tournament"]);

/** Remembers who was let in, so that a crowd does not cost two queries for each request. Refusals are not kept. */
export class AccessCache {
  readonly #callers = new LRUCache<string, Partial<Caller>>({
    max: CALLERS_KEPT,
    ttl: KEPT_FOR_MS,
    ttlAutopurge: true,
  });
  #clearings = 0;

  async get(key: string, decide: () => Promise<Partial<Caller>>): Promise<Partial<Caller>> {
    const known = this.#callers.get(key);
    if (known) return known;
    const [clearings, startedAt] = [this.#clearings, performance.now()];
    const caller = await decide();
    // The times are spread out, so that a crowd is not checked again all at once.
    const ttl = Math.floor(KEPT_FOR_MS * (1 - Math.random() / 2) - (performance.now() - startedAt));
    // A decision that began before a change, such as a logout, may be wrong after it.
    if (ttl > 0 && clearings === this.#clearings) this.#callers.set(key, caller, { ttl });
    return caller;
  }

  /** For changes that came through any process. */
  noteChanges(tables: Set<string>): void {
    if (!tables.isDisjointFrom(TABLES)) this.clear();
  }

  clear(): void {
    this.#clearings++;
    if (this.#callers.size > 0) this.#callers.clear();
  }
}
