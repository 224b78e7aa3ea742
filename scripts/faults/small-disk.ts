import { execFileSync } from "node:child_process";
import { open, rm } from "node:fs/promises";
import { join } from "node:path";
import { MEGABYTE } from "@clanmelee/engine";

/** Puts a small file system in memory over the folder. That needs Linux, and root. */
export function mountSmallDisk(folder: string): Disposable {
  execFileSync("mount", ["-t", "tmpfs", "-o", "size=256m", "tmpfs", folder]);
  return { [Symbol.dispose]: () => execFileSync("umount", ["--lazy", folder]) };
}

/** Takes the last byte of it, as another program might, until it is disposed. */
export async function fillDisk(folder: string): Promise<AsyncDisposable> {
  const path = join(folder, "filler");
  await using file = await open(path, "w");
  try {
    for (const block = Buffer.alloc(MEGABYTE); ;) await file.write(block);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOSPC") throw error;
  }
  return { [Symbol.asyncDispose]: () => rm(path) };
}
