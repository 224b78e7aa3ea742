import { statfs } from "node:fs/promises";
import { dirname } from "node:path";
import { setImmediate as yieldToRequests } from "node:timers/promises";
import { MEGABYTE } from "@clanmelee/engine";
import type { PGlite } from "@electric-sql/pglite";
import { Mutex } from "async-mutex";
import type { Logger } from "pino";
import { openDurablePglite } from "./durable-pglite.ts";
import { dropSnapshotSql, LIST_SNAPSHOTS_SQL } from "./snapshot-schema.ts";
import { MessageSplitter } from "./wire.ts";
import { removeSpareLogFiles } from "./write-ahead-log.ts";

/** Recovery may need a new file for the write-ahead log, and as much again for the tables. */
const ROOM_TO_RECOVER_BYTES = 32 * MEGABYTE;
/** Few, since a vacuum and a checkpoint keep requests waiting in proportion to what has been written. */
const LOG_FILES_BEFORE_CLEAN_UP = 3;
/** More than any request reaches. */
const LOG_FILES_IN_TRANSACTION = 6;
/** It gives no statement for a table that has been dropped meanwhile. */
const ANALYZE_SQL = "SELECT 'ANALYZE ' || oid::regclass AS sql FROM pg_class WHERE oid = $1";

export class DiskFullError extends Error {}

/**
 * PGlite has one session. Connections take turns at it, each with its own search path. When it crashes, as it does
 * when its log cannot be written, the next turn recovers it.
 */
export class SharedSession implements AsyncDisposable {
  /** Called when every connection's state has been lost. */
  onCrash: (() => void) | undefined;
  readonly #folder: string;
  readonly #log: Logger;
  readonly #mutex = new Mutex();
  /** The files of the write-ahead log that have been in use since the last clean-up. */
  readonly #logFiles = new Set<string>();
  #logFilesAtCheckpoint = 0;
  #running: PGlite | undefined;
  #searchPath = "public";

  private constructor(folder: string, log: Logger) {
    this.#folder = folder;
    this.#log = log;
  }

  static async open(folder: string, log: Logger): Promise<SharedSession> {
    const session = new SharedSession(folder, log);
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
    const database = await openDurablePglite(this.#folder, {
      onLogSync: (path) => this.#logFiles.add(path),
      onCrash: () => {
        if (!this.#running) return;
        this.#running = undefined;
        // After the turn's last replies, which name the cause.
        setImmediate(() => this.onCrash?.());
      },
    });
    this.#running = database;
    this.#searchPath = "public";
    await removeSpareLogFiles(database);
    const { rows: leftOver } = await database.query<{ name: string }>(LIST_SNAPSHOTS_SQL);
    for (const { name } of leftOver) await database.exec(dropSnapshotSql(name));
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
      if (this.#logFiles.size >= LOG_FILES_BEFORE_CLEAN_UP) {
        await this.#cleanUp().catch((error: unknown) => this.#log.warn(error, "Tidying the database failed."));
      }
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

  /** Takes a turn of its own. After a crash there is nothing to do, since a start drops every snapshot. */
  async dropSnapshot(name: string): Promise<void> {
    await this.#mutex.runExclusive(() => this.#running?.exec(dropSnapshotSql(name)));
  }

  /**
   * Keeps the log small while a restore or a migration holds its turn. A failure aborts the transaction without its
   * client's knowledge, so the connection must then be cut.
   */
  async limitLongTransaction(): Promise<void> {
    if (this.#logFiles.size - this.#logFilesAtCheckpoint < LOG_FILES_IN_TRANSACTION) return;
    this.#logFilesAtCheckpoint = this.#logFiles.size;
    await this.#database.exec("CHECKPOINT");
  }

  /** PGlite has no background processes, so nothing else reclaims dead rows or trims the write-ahead log. */
  async #cleanUp(): Promise<void> {
    try {
      await this.#database.exec("VACUUM");
      await this.#database.exec("CHECKPOINT");
    } finally {
      this.#logFiles.clear();
      this.#logFilesAtCheckpoint = 0;
    }
  }

  /** Cleans up, and renews the planner's statistics. Requests get their turns between one table and the next. */
  async tidy(): Promise<void> {
    const { rows: tables } = await this.#mutex.runExclusive(async () => {
      await this.#cleanUp();
      return this.#database.query<{ id: number }>("SELECT relid AS id FROM pg_stat_user_tables");
    });
    for (const { id } of tables) {
      await yieldToRequests();
      await this.#mutex.runExclusive(async () => {
        const { rows } = await this.#database.query<{ sql: string }>(ANALYZE_SQL, [id]);
        for (const { sql } of rows) await this.#database.exec(sql);
      });
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#mutex.runExclusive(() => this.#running?.close());
  }
}
