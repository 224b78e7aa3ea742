import { statfs } from "node:fs/promises";
import { dirname } from "node:path";
import { MEGABYTE } from "@clanmelee/engine";
import type { PGlite } from "@electric-sql/pglite";
import { Mutex } from "async-mutex";
import { openDurablePglite } from "./durable-pglite.ts";
import { MessageSplitter } from "./wire.ts";

/** Recovery may need a new file for the write-ahead log, and as much again for the tables. */
const ROOM_TO_RECOVER_BYTES = 32 * MEGABYTE;

export class DiskFullError extends Error {}

/**
 * PGlite has one session. Connections take turns at it, each with its own search path. When it crashes, as it does
 * when its log cannot be written, the next turn recovers it.
 */
export class SharedSession implements AsyncDisposable {
  /** Called when every connection's state has been lost. */
  onCrash: (() => void) | undefined;
  readonly #folder: string;
  readonly #mutex = new Mutex();
  #running: PGlite | undefined;
  #searchPath = "public";

  private constructor(folder: string) {
    this.#folder = folder;
  }

  static async open(folder: string): Promise<SharedSession> {
    const session = new SharedSession(folder);
    await session.#start().catch(async (error: unknown) => {
      await session.#requireRoom();
      throw error;
    });
    return session;
  }

  get #database(): PGlite {
    if (!this.#running) throw new Error("The embedded database has crashed.");
    return this.#running;
  }

  async #start(): Promise<void> {
    this.#running = await openDurablePglite(this.#folder, () => {
      if (!this.#running) return;
      this.#running = undefined;
      // After the turn's last replies, which name the cause.
      setImmediate(() => this.onCrash?.());
    });
    this.#searchPath = "public";
  }

  async #requireRoom(): Promise<void> {
    const { bavail, bsize } = await statfs(dirname(this.#folder));
    if (bavail * bsize >= ROOM_TO_RECOVER_BYTES) return;
    throw new DiskFullError(
      `The disk of ${this.#folder} is full. Free at least ${ROOM_TO_RECOVER_BYTES / MEGABYTE} MB.`,
    );
  }

  /** Waits for a turn, and returns the function that ends it. */
  async take(searchPath: string): Promise<() => void> {
    const release = await this.#mutex.acquire();
    try {
      if (!this.#running) await this.#requireRoom().then(() => this.#start());
      if (searchPath !== this.#searchPath) {
        await this.#database.query("SELECT set_config('search_path', $1, false)", [searchPath]);
        this.#searchPath = searchPath;
      }
      return release;
    } catch (error) {
      release();
      throw error;
    }
  }

  async exchange(messages: Buffer[]): Promise<Buffer[]> {
    const chunks: Buffer[] = [];
    await this.#database.execProtocolRawStream(Buffer.concat(messages), {
      syncToFs: false,
      // The bytes lie in PostgreSQL's own buffer, which it reuses, so they are copied.
      onRawData: (bytes) => chunks.push(Buffer.from(bytes)),
    });
    return new MessageSplitter().push(Buffer.concat(chunks));
  }

  /** Returns the search path that was set. */
  async resetSettings(): Promise<string> {
    const [shown] = await this.#database.exec("SHOW search_path; RESET ALL");
    this.#searchPath = "public";
    return shown!.rows[0]!.search_path as string;
  }

  async rollBack(): Promise<void> {
    // If the client left between an error and its Sync, the first is skipped.
    await this.#running?.exec("ROLLBACK");
    await this.#running?.exec("ROLLBACK; RESET ALL");
    this.#searchPath = "public";
  }

  /** PGlite has no background processes, so nothing else reclaims dead rows or trims the write-ahead log. */
  async tidy(): Promise<void> {
    await this.#mutex.runExclusive(async () => {
      await this.#database.exec("VACUUM (ANALYZE)");
      await this.#database.exec("CHECKPOINT");
    });
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#mutex.runExclusive(() => this.#running?.close());
  }
}
