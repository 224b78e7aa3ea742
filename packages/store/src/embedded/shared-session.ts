import type { PGlite } from "@electric-sql/pglite";
import { Mutex } from "async-mutex";
import { MessageSplitter } from "./wire.ts";

/** PGlite has one session. Connections take turns at it, each with its own search path. */
export class SharedSession {
  readonly #database: PGlite;
  readonly #mutex = new Mutex();
  #searchPath = "public";

  constructor(database: PGlite) {
    this.#database = database;
  }

  /** Waits for a turn, and returns the function that ends it. */
  async take(searchPath: string): Promise<() => void> {
    const release = await this.#mutex.acquire();
    try {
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

  async readSearchPath(): Promise<string> {
    const { rows } = await this.#database.query<{ search_path: string }>("SHOW search_path");
    this.#searchPath = rows[0]!.search_path;
    return this.#searchPath;
  }

  async rollBack(): Promise<void> {
    await this.#database.exec("ROLLBACK");
  }

  /** PGlite has no background processes, so nothing else reclaims dead rows or trims the write-ahead log. */
  async tidy(): Promise<void> {
    await this.#mutex.runExclusive(async () => {
      await this.#database.exec("VACUUM (ANALYZE)");
      await this.#database.exec("CHECKPOINT");
    });
  }
}
