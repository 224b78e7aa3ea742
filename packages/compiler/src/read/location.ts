import { existsSync } from "node:fs";
import { readFile, realpath, stat } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { SourcePackage, Upload } from "../source-package.ts";
import { folderItems } from "./folder.ts";
import { logOfFolder } from "./git-log.ts";
import { type ListingUser, toListing } from "./listing.ts";
import { withRepository } from "./repository.ts";
import { selectSource } from "./select.ts";
import { checkUploadSize, readUpload } from "./upload.ts";

const GIT_URL = /^(https?|ssh|git|file):\/\/[^-]/i;
/** [user@]host:path. One letter before the colon is a Windows drive. */
const SCP_ADDRESS = /^(\w[\w.-]*@)?\w[\w.-]+:(?!:|\/\/)[^-]/;

/** Whether reading it leaves this machine's own files alone. */
export const isRemoteRepository = (location: string): boolean =>
  (GIT_URL.test(location) || SCP_ADDRESS.test(location)) && !/^file:/i.test(location) && !existsSync(location);

const isBareRepository = (folder: string): boolean =>
  ["HEAD", "objects", "refs"].every((name) => existsSync(join(folder, name)));

/** Hands a lone file to `useFile`, and the files of a folder or a repository to `useListing`. */
export async function openLocation<T>(
  location: string,
  useFile: (upload: Upload) => T | Promise<T>,
  useListing: ListingUser<T>,
): Promise<T> {
  if (!existsSync(location)) {
    if (GIT_URL.test(location) || SCP_ADDRESS.test(location)) return withRepository(location, useListing);
    throw new Error(`There is no file or folder at ${location}. Check the spelling, and the folder that you are in.`);
  }
  const found = await stat(location);
  if (found.isFile()) {
    checkUploadSize(found.size);
    return useFile({ fileName: basename(location), bytes: await readFile(location) });
  }
  if (!found.isDirectory()) throw new Error(`${location} is neither a file nor a folder.`);
  if (isBareRepository(location)) return withRepository(pathToFileURL(resolve(location)).href, useListing);
  return useListing(await toListing(folderItems(await realpath(location))), () => logOfFolder(resolve(location)));
}

/** Only the command line may call this, because it reads the disk and the network wherever it is told to. */
export function readLocation(location: string): Promise<SourcePackage> {
  return openLocation(location, readUpload, async (listing) => (await selectSource(listing)).source);
}
