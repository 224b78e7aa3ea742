import { isUtf8 } from "node:buffer";
import { constants } from "node:fs";
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { MAX_PATH_LENGTH } from "../limits.ts";
import { PackageError } from "../package-error.ts";
import { asCorruptArchiveError } from "./corrupt-archive.ts";
import { isIgnored, type Item } from "./listing.ts";
import { keepIfNotUtf8 } from "./name-encoding.ts";

/** The extra field in which some tools repeat a name, as UTF-8. */
const UNICODE_PATH = 0x7075;

/** macOS writes UTF-8 names without the flag that says so. */
const pathOf = ({ fileNameRaw, generalPurposeBitFlag, extraFields }: Entry): string =>
  isUtf8(fileNameRaw)
    ? fileNameRaw.toString()
    : yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false);

const isLink = (entry: Entry): boolean =>
  ((entry.externalFileAttributes >>> 16) & constants.S_IFMT) === constants.S_IFLNK;

/** yauzl stops at the size that the entry declares, so a header that lies costs nothing. */
async function inflate(zip: ZipFile, entry: Entry): Promise<Buffer> {
  if (entry.isEncrypted()) throw new PackageError("The zip is locked with a password. Make one without a password.");
  if (!entry.canDecodeFileData()) {
    throw new PackageError('The zip uses an unusual compression method. Make it again with the usual one, "Deflate".');
  }
  try {
    const bytes = await buffer(await zip.openReadStreamPromise(entry));
    if (crc32(bytes) !== entry.crc32) throw new Error(`wrong checksum for ${pathOf(entry)}`);
    return bytes;
  } catch (error) {
    throw asCorruptArchiveError(error);
  }
}

export async function* zipItems(bytes: Buffer): AsyncGenerator<Item> {
  try {
    const zip = await yauzl.fromBufferPromise(bytes, { decodeStrings: false, autoClose: false });
    let packedBytes = 0;
    for await (const entry of zip.eachEntry()) {
      // Entries that share their data could make a small zip take minutes to read.
      packedBytes += entry.compressedSize;
      if (packedBytes > bytes.length) throw new Error("its files claim more bytes than it has");
      const path = pathOf(entry);
      if (/[/\\]$/.test(path) || isIgnored(path)) continue;
      let inflated: Promise<Buffer> | undefined;
      const read = (): Promise<Buffer> => (inflated ??= inflate(zip, entry));
      const raw = entry.extraFields.some(({ id }) => id === UNICODE_PATH) ? {} : keepIfNotUtf8(entry.fileNameRaw);
      if (!isLink(entry)) yield { path, size: entry.uncompressedSize, read, ...raw };
      else if (entry.uncompressedSize > MAX_PATH_LENGTH) throw new Error(`the link ${path} is too long`);
      else yield { path, link: String(await read()) };
    }
  } catch (error) {
    throw asCorruptArchiveError(error);
  }
}
