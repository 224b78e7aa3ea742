import { isUtf8 } from "node:buffer";
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { guessCodePage, guessWideEncoding } from "../encodings.ts";
import { inMegabytes, MAX_SOURCE_BYTES, MAX_SOURCE_FILES } from "../limits.ts";
import { PackageError } from "../package-error.ts";
import type { Listing } from "./listing.ts";

export const largestOf = (listing: Listing): string =>
  [...listing].reduce((largest, file) => (file[1].size > largest[1].size ? file : largest))[0];

export const totalSize = (listing: Listing): number => listing.values().reduce((sum, { size }) => sum + size, 0);

/** Returns undefined if the text was decoded correctly. */
async function trueEncodingOf(bytes: Uint8Array, text: string): Promise<string | undefined> {
  if (text.includes("\0")) return guessWideEncoding(bytes);
  return isUtf8(bytes) || getBOMEncoding(bytes)?.startsWith("utf-16") ? undefined : guessCodePage(bytes);
}

/** Turns files into text, and reads none that would take the total past the limits. */
export class SourceReader {
  readonly listing: Listing;
  /** See `SourcePackage`. */
  readonly encodings = new Map<string, string>();
  readonly #texts = new Map<string, string>();
  #bytesRead = 0;

  constructor(listing: Listing) {
    this.listing = listing;
  }

  sizeOf(path: string): number {
    return this.listing.get(path)!.size;
  }

  fits(path: string): boolean {
    if (this.#texts.has(path)) return true;
    return this.#texts.size < MAX_SOURCE_FILES && this.#bytesRead + this.sizeOf(path) <= MAX_SOURCE_BYTES;
  }

  /** Why these files, which do not fit, cannot be added to those that have been read. */
  overLimit(paths: Iterable<string>): PackageError {
    const wanted: Listing = new Map([...this.#texts.keys(), ...paths].map((path) => [path, this.listing.get(path)!]));
    if (totalSize(wanted) <= MAX_SOURCE_BYTES) {
      return new PackageError(
        `The code uses at least ${wanted.size} source files, and the limit is ${MAX_SOURCE_FILES}. Join some of them.`,
      );
    }
    const file = largestOf(wanted);
    return new PackageError(
      `The source that is in use is at least ${inMegabytes(totalSize(wanted))}, and the limit is ` +
        `${inMegabytes(MAX_SOURCE_BYTES)}. Shorten or do without the largest file, ${file}.`,
      { file },
    );
  }

  async read(path: string): Promise<string> {
    if (!this.fits(path)) throw this.overLimit([path]);
    let text = this.#texts.get(path);
    if (text !== undefined) return text;
    const bytes = await this.listing.get(path)!.read();
    text = legacyHookDecode(bytes).replaceAll(/\r\n?/g, "\n");
    this.#texts.set(path, text);
    this.#bytesRead += this.sizeOf(path);
    const encoding = await trueEncodingOf(bytes, text);
    if (encoding) this.encodings.set(path, encoding);
    return text;
  }
}
