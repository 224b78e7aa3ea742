import { posix } from "node:path";
import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { entriesSync } from "tar";
import { REPLACEMENT_CHARACTER } from "../encodings.ts";
import { inMegabytes, MAX_EXPANDED_BYTES } from "../limits.ts";
import { PackageError } from "../package-error.ts";
import { asCorruptArchiveError } from "./corrupt-archive.ts";
import { formatOf } from "./formats.ts";
import type { Item } from "./listing.ts";
import { keepIfNotUtf8 } from "./name-encoding.ts";

const FILE_TYPES = new Set(["File", "OldFile", "ContiguousFile"]);
const BLOCK_BYTES = 512;
/** A header starts with the name, or with as much of it as fits. */
const NAME_BYTES = 100;

async function expand(bytes: Buffer): Promise<Buffer> {
  const expanded = await promisify(gunzip)(bytes, { maxOutputLength: MAX_EXPANDED_BYTES, chunkSize: 256 * 1024 }).catch(
    (error: NodeJS.ErrnoException) => {
      if (error.code !== "ERR_BUFFER_TOO_LARGE") throw error;
      throw new PackageError(
        `The archive expands to more than ${inMegabytes(MAX_EXPANDED_BYTES)}. Leave out node_modules and large files.`,
      );
    },
  );
  if (formatOf(expanded) === "tar") return expanded;
  throw new PackageError("The gzip file holds no tar archive with files in it. Send a .zip of your project's folder.");
}

export async function* tarItems(bytes: Buffer): AsyncGenerator<Item> {
  try {
    const archive = formatOf(bytes) === "gzip" ? await expand(bytes) : bytes;
    // A tar that is cut off between two files would pass for a whole one.
    if (archive.subarray(-2 * BLOCK_BYTES).some(Boolean)) throw new Error("its end is missing");
    for (const entry of entriesSync(archive, { strict: true })) {
      const { path, type, linkpath = "" } = entry;
      if (type === "SymbolicLink") yield { path, link: linkpath };
      else if (type === "Link") yield { path, link: fromFolderOf(path, linkpath) };
      else if (FILE_TYPES.has(type)) {
        const parts = [...entry.body];
        const raw =
          path.includes(REPLACEMENT_CHARACTER) && parts[0] ? keepIfNotUtf8(nameBefore(parts[0], archive)) : {};
        yield { path, size: entry.size, read: () => Promise.resolve(Buffer.concat(parts)), ...raw };
      }
    }
  } catch (error) {
    throw asCorruptArchiveError(error);
  }
}

/** The library gives a name only as text. But a body is a view of the archive, and its header is the block before it. */
function nameBefore(body: Uint8Array, archive: Buffer): Buffer {
  const header = body.byteOffset - archive.byteOffset - BLOCK_BYTES;
  return archive.subarray(header, header + NAME_BYTES);
}

/** A hard link names its target from the archive's root. */
function fromFolderOf(path: string, target: string): string {
  const depth = posix.normalize(path).split("/").length - 1;
  return posix.isAbsolute(target) ? target : "../".repeat(depth) + target;
}
