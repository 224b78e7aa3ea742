import fs from "node:fs";
import { open, readdir, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";
import pMap from "p-map";
import { isLogFile, LOG_PARAMS } from "./write-ahead-log.ts";

interface EmscriptenNodeFs {
  stream_ops: { fsync?: (stream: { nfd: number; path: string }) => number };
  tryFSOperation(operation: () => void): void;
}

interface EmscriptenFs {
  streams: ({ nfd?: number } | null)[];
  close(stream: object): void;
  lookupPath: () => unknown;
  ErrnoError: new (errno: number) => Error;
}

export interface Observers {
  /** The database is then dead, and must not be closed. */
  onCrash: () => void;
  /** A file of the write-ahead log has been synced, as each is when it is full. */
  onLogSync: (path: string) => void;
}

/** In Emscripten's numbering. */
const EIO = 29;
const SYNCED_AT_ONCE = 32;

/** Emscripten's file system has no `fsync`, and reports success for it. */
class SyncingFs extends NodeFS {
  readonly #observers: Observers;

  constructor(folder: string, observers: Observers) {
    super(folder);
    this.#observers = observers;
  }

  override async init(...args: Parameters<NodeFS["init"]>): ReturnType<NodeFS["init"]> {
    const { emscriptenOpts } = await super.init(...args);
    emscriptenOpts.preRun?.push((module) => {
      const files = module.NODEFS as unknown as EmscriptenNodeFs;
      files.stream_ops.fsync = (stream) => {
        files.tryFSOperation(() => fs.fsyncSync(stream.nfd));
        if (isLogFile(stream.path)) this.#observers.onLogSync(stream.path);
        return 0;
      };
      // PostgreSQL counts on dying when it panics. PGlite carries on, so its files are taken from it.
      module.onAbort = () => {
        const all = module.FS as unknown as EmscriptenFs;
        for (const stream of all.streams) if (stream?.nfd !== undefined) all.close(stream);
        all.lookupPath = () => {
          throw new all.ErrnoError(EIO);
        };
        this.#observers.onCrash();
      };
    });
    return { emscriptenOpts };
  }
}

// -F turns syncing off, and the default method, fdatasync, does nothing under Emscripten.
const START_PARAMS = [...PGlite.defaultStartParams.filter((param) => param !== "-F"), "-c", "wal_sync_method=fsync"];

async function syncPath(path: string): Promise<void> {
  await using file = await open(path);
  await file.sync();
}

/** The folder appears whole or not at all, so a crash during the first start leaves nothing broken. */
async function createDatabase(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create({ fs: new NodeFS(draft) })).close();
  // There are a thousand files, and a busy disk can commit many in the time that it takes for one.
  const paths = [...(await readdir(draft, { recursive: true })), "."];
  await pMap(paths, (path) => syncPath(join(draft, path)), { concurrency: SYNCED_AT_ONCE });
  await rename(draft, folder);
  await syncPath(dirname(folder));
}

/** A PGlite whose commits have reached the disk when they return. */
export async function openDurablePglite(folder: string, observers: Observers): Promise<PGlite> {
  if (!fs.existsSync(folder)) await createDatabase(folder);
  return PGlite.create({ fs: new SyncingFs(folder, observers), startParams: [...START_PARAMS, ...LOG_PARAMS] });
}
