import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { inMegabytes, MAX_SOURCE_BYTES, MAX_SOURCE_FILES } from "../limits.ts";
import { PackageError } from "../package-error.ts";
import type { Listing } from "./listing.ts";

export const largestOf = (listing: Listing): string =>
  [...listing].reduce((largest, file) => (file[1].size > largest[1].size ? file : largest))[0];

export const totalSize = (listing: Listing): number => listing.values().reduce((sum, { size }) => sum + size, 0);

function checkLimits(wanted: Listing): void {
  if (wanted.size > MAX_SOURCE_FILES) {
    throw new PackageError(
      `The package has ${wanted.size} source files, and the limit is ${MAX_SOURCE_FILES}. Leave out those that you do not use.`,
    );
  }
  if (totalSize(wanted) > MAX_SOURCE_BYTES) {
    const file = largestOf(wanted);
    throw new PackageError(
      `The source is ${inMegabytes(totalSize(wanted))}, and the limit is ${inMegabytes(MAX_SOURCE_BYTES)}. ` +
        `Shorten or leave out the largest file, ${file}.`,
      { file },
    );
  }
}

/** Turns files into text, and refuses before it reads anything that would take the total past the limits. */
export class SourceReader {
  readonly #listing: Listing;
  readonly #wanted: Listing = new Map();
  readonly #texts = new Map<string, string>();

  constructor(listing: Listing) {
    this.#listing = listing;
  }

  async read(paths: readonly string[]): Promise<Map<string, string>> {
    for (const path of paths) this.#wanted.set(path, this.#listing.get(path)!);
    checkLimits(this.#wanted);
    for (const [path, content] of this.#wanted) {
      if (!this.#texts.has(path))
        this.#texts.set(path, legacyHookDecode(await content.read()).replaceAll(/\r\n?/g, "\n"));
    }
    return new Map(paths.map((path) => [path, this.#texts.get(path)!]));
  }
}
