import { isUtf8 } from "node:buffer";
import { explainNameEncoding, guessCodePage, isAscii, REPLACEMENT_CHARACTER } from "../encodings.ts";
import { PackageError } from "../package-error.ts";
import type { Listing } from "./listing.ts";

/** Spread the result into an item. */
export const keepIfNotUtf8 = (rawPath: Uint8Array): { rawPath?: Uint8Array } => (isUtf8(rawPath) ? {} : { rawPath });

/** The files whose paths are not UTF-8. A browser has lost their bytes by the time that it packs them. */
const misreadIn = (listing: Listing): Listing =>
  new Map(
    listing
      .entries()
      .filter(([path, { rawPath }]) => (rawPath ? !isAscii(path) : path.includes(REPLACEMENT_CHARACTER))),
  );

const guessFor = (misread: Listing): Promise<string | undefined> =>
  guessCodePage(Buffer.concat([...misread.values()].flatMap(({ rawPath }) => (rawPath ? [rawPath] : []))));

export async function nameEncodingsIn(listing: Listing): Promise<Map<string, string | undefined>> {
  const misread = misreadIn(listing);
  const encoding = await guessFor(misread);
  return new Map(misread.keys().map((path) => [path, encoding]));
}

/** A refusal that quotes such a path shows question marks for its garbled letters, and says why. */
export async function explainGarbledNames(error: unknown, listing: Listing): Promise<never> {
  if (!(error instanceof PackageError)) throw error;
  const misread = misreadIn(listing);
  const names = new Set(misread.keys().flatMap((path) => path.split("/")));
  if (!names.values().some((name) => !isAscii(name) && error.message.includes(name))) throw error;
  const message = error.message.replaceAll(/\P{ASCII}/gu, "?");
  throw new PackageError(`${message} ${explainNameEncoding(await guessFor(misread))}`);
}
