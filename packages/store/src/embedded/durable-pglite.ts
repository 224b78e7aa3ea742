import fs from "node:fs";
import { open, readdir, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";

interface EmscriptenNodeFs {
  stream_ops: { fsync?: (stream: { nfd: number }) => number };
  tryFSOperation(operation: () => void): void;
}

/** Emscripten's file system has no `fsync`, and reports success for it. */
class SyncingFs extends NodeFS {
  override async init(...args: Parameters<NodeFS["init"]>): ReturnType<NodeFS["init"]> {
    const { emscriptenOpts } = await super.init(...args);
    emscriptenOpts.preRun?.push((module) => {
      const files = module.NODEFS as unknown as EmscriptenNodeFs;
      files.stream_ops.fsync = (stream) => {
        files.tryFSOperation(() => fs.fsyncSync(stream.nfd));
        return 0;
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
  for (const path of [...(await readdir(draft, { recursive: true })), "."]) await syncPath(join(draft, path));
  await rename(draft, folder);
  await syncPath(dirname(folder));
}

/** A PGlite whose commits have reached the disk when they return. */
export async function openDurablePglite(folder: string): Promise<PGlite> {
  if (!fs.existsSync(folder)) await createDatabase(folder);
  return PGlite.create({ fs: new SyncingFs(folder), startParams: START_PARAMS });
}
