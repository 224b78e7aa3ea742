import { lstat, readdir, readFile, readlink } from "node:fs/promises";
import { dirname, join, relative, resolve } from "node:path";
import { isClutter, type Item } from "./listing.ts";

/** Links are reported and never followed. Pipes and devices, on which a read could block, are left out. */
export async function* folderItems(root: string, folder = ""): AsyncGenerator<Item> {
  for (const child of await readdir(join(root, folder), { withFileTypes: true })) {
    if (isClutter(child.name)) continue;
    const path = folder + child.name;
    const onDisk = join(root, path);
    if (child.isDirectory()) yield* folderItems(root, `${path}/`);
    else if (child.isFile()) yield { path, size: (await lstat(onDisk)).size, read: () => readFile(onDisk) };
    else if (child.isSymbolicLink()) {
      yield { path, link: relative(dirname(onDisk), resolve(dirname(onDisk), await readlink(onDisk))) };
    }
  }
}

export async function sizeOnDisk(folder: string): Promise<number> {
  const paths = await readdir(folder, { recursive: true });
  const sizes = await Promise.all(paths.map(async (path) => (await lstat(join(folder, path))).size));
  return sizes.reduce((sum, size) => sum + size, 0);
}
