import { buildFolderOf } from "../file-kinds.ts";
import { MAX_EXPANDED_BYTES } from "../limits.ts";
import { packageNameOf } from "../names.ts";
import type { Upload } from "../source-package.ts";
import type { Listing } from "./listing.ts";
import { openLocation } from "./location.ts";
import { selectSource } from "./select.ts";
import { largestOf, totalSize } from "./source-reader.ts";
import { checkUploadSize } from "./upload.ts";

const SECRET =
  /\.(env|pem|key|p12|pfx|ppk)$|(^|\/)(id_(rsa|dsa|ecdsa|ed25519)|(secrets?|credentials)\.(json|ya?ml|txt))$/i;
const BY_PRODUCT = /\.tsbuildinfo$|(^|\/)coverage\/|^vendor\/clanmelee\.tgz$/;
/** Fixed, so that the same work gives the same bytes. A zip keeps local time. */
const MODIFIED = new Date(2000, 0, 1);

async function zipWork(listing: Listing): Promise<Uint8Array> {
  const { root, files } = await selectSource(listing);
  const isWork = (path: string): boolean => {
    const inner = path.startsWith(root) ? path.slice(root.length) : path;
    return files.has(inner) || !(SECRET.test(inner) || BY_PRODUCT.test(inner) || buildFolderOf(inner));
  };
  const work = new Map(listing.entries().filter(([path]) => isWork(path)));
  const remedy = `Move large files out of the project. The largest is ${largestOf(work)}.`;
  if (totalSize(work) > MAX_EXPANDED_BYTES) checkUploadSize(totalSize(work), remedy);

  const contents: [string, Uint8Array][] = [];
  for (const [path, content] of work) contents.push([path, await content.read()]);
  const { zipSync } = await import("fflate");
  const bytes = zipSync(Object.fromEntries(contents), { mtime: MODIFIED });
  checkUploadSize(bytes.length, remedy);
  return bytes;
}

/** A file as it is, or a folder or repository as a zip of the student's own work. */
export function packLocation(location: string): Promise<Upload> {
  return openLocation(
    location,
    (upload) => upload,
    async (listing) => ({ fileName: `${packageNameOf(location)}.zip`, bytes: await zipWork(listing) }),
  );
}
