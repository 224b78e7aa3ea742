import { readChanges, type Database } from "@clanmelee/store";
import { topicsOf, type Topic } from "../access/topics.ts";

const REMEMBERED_MS = 15 * 60_000;
/** After a longer pause, some changes may have been deleted unread. */
const LONGEST_PAUSE_MS = 60_000;

/** Knows when each topic last changed, through any process. Its times are those of `performance.now`. */
export class ChangeFeed {
  readonly #db: Database;
  /** The oldest come first. */
  readonly #changedAt = new Map<Topic, number>();
  readonly #listeners: ((tables: Set<string>) => void)[] = [];
  #noticed = new Set<Topic>();
  #snapshot: string | null = null;
  #polledAt = Date.now();
  #knownSince = performance.now();

  constructor(db: Database) {
    this.#db = db;
  }

  /** Anything may have changed up to this time, because the feed was not reading then, or has forgotten. */
  get knownSince(): number {
    return Math.max(this.#knownSince, performance.now() - REMEMBERED_MS);
  }

  changedAt(topic: Topic): number {
    return this.#changedAt.get(topic) ?? -Infinity;
  }

  /** Calls back with the tables that have changed, for caches to be emptied. */
  onChange(listener: (tables: Set<string>) => void): void {
    this.#listeners.push(listener);
  }

  /** A change counts from the poll after the one that finds it. By then every process has emptied its caches. */
  async poll(): Promise<void> {
    this.#announceNoticed();
    const since = Date.now() - this.#polledAt < LONGEST_PAUSE_MS ? this.#snapshot : null;
    // After a failure the database may be another one, whose snapshots cannot be compared with this one.
    this.#snapshot = null;
    const { changes, snapshot } = await readChanges(this.#db, since);
    [this.#snapshot, this.#polledAt] = [snapshot, Date.now()];
    if (since === null) this.#knownSince = performance.now();
    this.#noticed = new Set(changes.flatMap((change) => [...topicsOf(change)]));
    const tables = new Set(changes.map(({ table }) => table));
    if (tables.size > 0) for (const listener of this.#listeners) listener(tables);
  }

  #announceNoticed(): void {
    const now = performance.now();
    for (const topic of this.#noticed) {
      this.#changedAt.delete(topic);
      this.#changedAt.set(topic, now);
    }
    this.#noticed.clear();
    for (const [topic, at] of this.#changedAt) {
      if (at > now - REMEMBERED_MS) break;
      this.#changedAt.delete(topic);
    }
  }
}
