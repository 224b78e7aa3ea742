import { isDeepStrictEqual } from "node:util";
import { gzipSync } from "node:zlib";
import type { Database } from "@clanmelee/store";
import { LRUCache } from "lru-cache";
import type { Viewer } from "../evaluations/viewer.ts";
import { leaderboardJson, readLeaderboard, type Leaderboard } from "./read.ts";

const FRESH_FOR_MS = 250;
const LEADERBOARDS_KEPT = 100;
const BODIES_KEPT = { maxSize: 64 * 2 ** 20, max: 2000 };

/** Lets a crowd share one read of a leaderboard, and keeps each viewer's answer until the leaderboard changes. */
export class LeaderboardCache {
  readonly #db: Database;
  readonly #reads = new LRUCache<string, Promise<Leaderboard>>({ max: LEADERBOARDS_KEPT, ttl: FRESH_FOR_MS });
  readonly #latest = new LRUCache<string, Leaderboard>({ max: LEADERBOARDS_KEPT });
  readonly #bodies = new LRUCache<string, { of: WeakRef<Leaderboard>; body: Buffer }>({
    ...BODIES_KEPT,
    sizeCalculation: ({ body }) => body.length,
  });

  constructor(db: Database) {
    this.#db = db;
  }

  async bodyFor(tournamentId: string, viewer: Viewer, isZipped: boolean): Promise<Buffer> {
    const leaderboard = await this.#read(tournamentId, viewer.isStaff);
    const key = `${tournamentId} ${viewer.enrolmentId} ${isZipped}`;
    const kept = this.#bodies.get(key);
    if (kept?.of.deref() === leaderboard) return kept.body;
    const json = leaderboardJson(leaderboard, viewer);
    const body = isZipped ? gzipSync(json, { level: 1 }) : Buffer.from(json);
    this.#bodies.set(key, { of: new WeakRef(leaderboard), body });
    return body;
  }

  /** Whoever asks from now on gets a read that starts after now. */
  expire(): void {
    if (this.#reads.size > 0) this.#reads.clear();
  }

  /** A leaderboard that has not changed stays the same object. */
  #read(tournamentId: string, isStaff: boolean): Promise<Leaderboard> {
    const key = `${tournamentId} ${isStaff}`;
    const shared = this.#reads.get(key);
    if (shared) return shared;
    const read = readLeaderboard(this.#db, tournamentId, isStaff).then((leaderboard) => {
      if (!isDeepStrictEqual(leaderboard, this.#latest.get(key))) this.#latest.set(key, leaderboard);
      return this.#latest.get(key)!;
    });
    // Its time runs from its end: on a busy server, more reads would only make each slower.
    this.#reads.set(key, read, { ttl: 0 });
    const startClock = (): void => {
      if (this.#reads.peek(key) === read) this.#reads.set(key, read);
    };
    read.then(startClock, startClock);
    return read;
  }
}
