import fs from "node:fs";
import { open, rename, stat } from "node:fs/promises";
import { MEGABYTE } from "@clanmelee/engine";
import { messageOf } from "@clanmelee/messages";
import { scheduleRemoval } from "./removal.ts";

/** What is left free on a disk that the embedded database shares, which would stop if the disk were full. */
const RESERVED_BYTES = 64 * MEGABYTE;
/** Each write goes to the disk at once. Gigabytes that wait in the cache would hold up the database's own syncs. */
const FLAGS = fs.constants.O_WRONLY | fs.constants.O_CREAT | fs.constants.O_EXCL | fs.constants.O_DSYNC;

export interface Output extends AsyncDisposable {
  write(chunk: Buffer): Promise<void>;
  /** Gives the file its name. Without this, disposal leaves nothing. */
  finish(): Promise<void>;
}

/** A new file that appears whole or not at all, and that only its owner can read. */
export async function openOutput(file: string, dataFolder: string | undefined): Promise<Output> {
  if (fs.existsSync(file)) throw new Error(`${file} exists already, so nothing was written. Choose another name.`);
  function explain(error: unknown): never {
    throw new Error(
      `Cannot write ${file} (${messageOf(error)}). Nothing was saved. Make room, or choose another place.`,
    );
  }

  const draft = `${file}.${process.pid}.partial`;
  await using opening = new AsyncDisposableStack();
  opening.use(await scheduleRemoval(draft));
  const handle = opening.use(await open(draft, FLAGS, 0o600).catch(explain));
  const sharesDisk = dataFolder !== undefined && (await stat(dataFolder)).dev === (await handle.stat()).dev;

  async function write(chunk: Buffer): Promise<void> {
    if (sharesDisk) {
      const { bavail, bsize } = await fs.promises.statfs(draft);
      if (bavail * bsize - chunk.length < RESERVED_BYTES)
        throw new Error(`the disk is nearly full, and the database needs its last ${RESERVED_BYTES / MEGABYTE} MB`);
    }
    await handle.appendFile(chunk);
  }

  async function finish(): Promise<void> {
    await handle.sync();
    await handle.close();
    await rename(draft, file);
  }

  const opened = opening.move();
  return {
    write: (chunk) => write(chunk).catch(explain),
    finish: () => finish().catch(explain),
    [Symbol.asyncDispose]: () => opened.disposeAsync(),
  };
}
