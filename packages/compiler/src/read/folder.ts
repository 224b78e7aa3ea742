import { lstat, readdir, readFile, readlink } from "node:fs/promises";
import { dirname, join, relative, resolve } from "node:path";
import { isIgnored, type Item } from "./listing.ts";
import { keepIfNotUtf8 } from "./name-encoding.ts";

const SLASH = Buffer.from("/");

/**
 * Links are reported and never followed. Pipes and devices, on which a read could block, are left out. Names are kept
 * as bytes, since one that is not UTF-8 could not be opened by its text.
 */
export async function* folderItems(root: string, folder: Buffer = Buffer.alloc(0)): AsyncGenerator<Item> {
  const onDisk = (rawPath: Buffer): Buffer => Buffer.concat([Buffer.from(root), SLASH, rawPath]);
  for (const child of await readdir(onDisk(folder), { withFileTypes: true, encoding: "buffer" })) {
    if (isIgnored(String(child.name))) continue;
    const rawPath = Buffer.concat([folder, child.name]);
    const [path, file] = [String(rawPath), onDisk(rawPath)];
    if (child.isDirectory()) yield* folderItems(root, Buffer.concat([rawPath, SLASH]));
    else if (child.isFile()) {
      yield { path, size: (await lstat(file)).size, read: () => readFile(file), ...keepIfNotUtf8(rawPath) };
    } else if (child.isSymbolicLink()) {
      const home = dirname(join(root, path));
      yield { path, link: relative(home, resolve(home, await readlink(file))) };
    }
  }
}

export async function sizeOnDisk(folder: string): Promise<number> {
  const paths = await readdir(folder, { recursive: true });
  const sizes = await Promise.all(paths.map(async (path) => (await lstat(join(folder, path))).size));
  return sizes.reduce((sum, size) => sum + size, 0);
}
