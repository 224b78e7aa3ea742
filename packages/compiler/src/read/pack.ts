import { packageNameOf } from "../names.ts";
import type { Upload } from "../source-package.ts";
import type { Listing } from "./listing.ts";
import { openLocation } from "./location.ts";
import { howToShrink, ownWorkIn, readAll } from "./own-work.ts";
import { selectSource } from "./select.ts";
import { checkUploadSize } from "./upload.ts";

const GIT_LOG_FILE = "git-log.txt";
/** The date is fixed, so that the same work gives the same bytes. A zip keeps local time. */
const MODIFIED = new Date(2000, 0, 1);

async function zipWork(listing: Listing, readLog: () => Promise<Uint8Array | undefined>): Promise<Uint8Array> {
  const work = ownWorkIn(listing, await selectSource(listing));
  const contents = await readAll(work);
  const log = await readLog();
  if (log) contents.set(GIT_LOG_FILE, log);
  const { zipSync } = await import("fflate");
  const bytes = zipSync(Object.fromEntries(contents), { mtime: MODIFIED });
  checkUploadSize(bytes.length, howToShrink(work));
  return bytes;
}

/** Packs a folder or repository as a zip of the student's own work and its git log. A single file stays as it is. */
export function packLocation(location: string): Promise<Upload> {
  return openLocation(
    location,
    (upload) => upload,
    async (listing, readLog) => ({
      fileName: `${packageNameOf(location)}.zip`,
      bytes: await zipWork(listing, readLog),
    }),
  );
}
