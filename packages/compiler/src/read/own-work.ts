import { win32 } from "node:path";
import { buildFolderOf } from "../file-kinds.ts";
import { MAX_EXPANDED_BYTES } from "../limits.ts";
import { PackageError } from "../package-error.ts";
import type { Upload } from "../source-package.ts";
import type { Content, Listing } from "./listing.ts";
import { selectSource, type Selection } from "./select.ts";
import { largestOf, totalSize } from "./source-reader.ts";
import { checkUploadSize, listUpload } from "./upload.ts";

const SECRET =
  /\.(env|pem|key|p12|pfx|ppk)$|(^|\/)(id_(rsa|dsa|ecdsa|ed25519)|(secrets?|credentials)\.(json|ya?ml|txt))$/i;
const GENERATED_FILE = /\.tsbuildinfo$|(^|\/)coverage\/|^vendor\/clanmelee\.tgz$/;

/** Leaves out secrets, build output and links that leave the package, unless the source uses them. */
export function ownWorkIn(listing: Listing, selection: Selection | undefined): Listing {
  const { root = "", source } = selection ?? {};
  const refusalsInUse = new Set(source?.unreadable.values());
  const isWork = ([path, { refusal }]: [string, Content]): boolean => {
    if (refusal) return refusalsInUse.has(refusal);
    const inner = path.startsWith(root) ? path.slice(root.length) : path;
    const isUsed = source?.files.has(inner) || source?.unreadable.has(inner);
    return isUsed || !(SECRET.test(inner) || GENERATED_FILE.test(inner) || buildFolderOf(inner) !== undefined);
  };
  return new Map(listing.entries().filter(isWork));
}

export const howToShrink = (work: Listing): string =>
  `Move large files out of the project. The largest is ${largestOf(work)}.`;

export async function readAll(work: Listing): Promise<Map<string, Uint8Array>> {
  if (totalSize(work) > MAX_EXPANDED_BYTES) checkUploadSize(totalSize(work), howToShrink(work));
  const contents = new Map<string, Uint8Array>();
  for (const [path, content] of work) contents.set(path, await content.read());
  return contents;
}

function ignorePackageError(error: unknown): undefined {
  if (!(error instanceof PackageError)) throw error;
}

async function unpack(upload: Upload): Promise<Map<string, Uint8Array>> {
  const listing = await listUpload(upload);
  return readAll(ownWorkIn(listing, await selectSource(listing).catch(ignorePackageError)));
}

/**
 * Returns the files that a grader reads, also for a rejected upload. One that cannot be unpacked stays a single file.
 */
export async function readOwnWork(upload: Upload): Promise<Map<string, Uint8Array>> {
  const files = await unpack(upload).catch(ignorePackageError);
  const name = win32.basename(upload.fileName).replace(/^\.*$/, "upload");
  return files?.size ? files : new Map([[name, upload.bytes]]);
}
