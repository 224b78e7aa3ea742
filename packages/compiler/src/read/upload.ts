import { win32 } from "node:path";
import { inMegabytes, MAX_UPLOAD_BYTES } from "../limits.ts";
import { PackageError } from "../package-error.ts";
import type { SourcePackage, Upload } from "../source-package.ts";
import { asCorruptArchiveError } from "./corrupt-archive.ts";
import { formatOf, isNamedAsArchive } from "./formats.ts";
import { contentOf, type Listing, toListing } from "./listing.ts";
import { selectSource } from "./select.ts";

export function checkUploadSize(size: number, remedy = "Leave out node_modules, .git and large files."): void {
  if (size <= MAX_UPLOAD_BYTES) return;
  throw new PackageError(
    `The package is ${inMegabytes(size)}, and the limit is ${inMegabytes(MAX_UPLOAD_BYTES)}. ${remedy}`,
  );
}

export async function listUpload(upload: Upload): Promise<Listing> {
  const fileName = win32.basename(upload.fileName);
  const bytes = Buffer.from(upload.bytes.buffer, upload.bytes.byteOffset, upload.bytes.length);
  if (bytes.length === 0) throw new PackageError(`${fileName} is empty. Save your work, then send it again.`);
  const format = formatOf(bytes);
  if (format === "zip") return toListing((await import("./zip.ts")).zipItems(bytes));
  if (format === "gzip" || format === "tar") return toListing((await import("./tar.ts")).tarItems(bytes));
  if (format) {
    throw new PackageError(
      `${fileName} is a ${format}, which cannot be read. Send a .zip, a .tgz or one plain .ts file.`,
    );
  }
  if (isNamedAsArchive(fileName)) throw asCorruptArchiveError(`${fileName} does not start like an archive`);
  // Notepad adds .txt to the name that it is given.
  return toListing([{ path: fileName.replace(/(?<=\.[cm]?[jt]s)\.txt$/i, ""), ...contentOf(bytes) }]);
}

/** Reads one source file, a zip or a tarball, in memory. */
export async function readUpload(upload: Upload): Promise<SourcePackage> {
  checkUploadSize(upload.bytes.length);
  return (await selectSource(await listUpload(upload))).source;
}
