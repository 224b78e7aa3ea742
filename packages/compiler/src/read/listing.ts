import { posix, win32 } from "node:path";
import { MAX_LISTED_FILES, MAX_PATH_LENGTH } from "../limits.ts";
import { PackageError } from "../package-error.ts";
import { leavesPackage } from "../resolve.ts";

/** A file that is read only when it is wanted. */
export interface Content {
  size: number;
  read: () => Promise<Uint8Array>;
  /** The bytes of its path, if they are not UTF-8. */
  rawPath?: Uint8Array;
  /** This is set for a link that leaves the package. Reading the link throws it. */
  refusal?: string;
}

/** `link` is relative to the link's own folder. */
export type Item = { path: string } & (Content | { link: string });

/** A package's files by safe POSIX path, whether they came from a folder, an archive or a repository. */
export type Listing = Map<string, Content>;

/** Gets a folder's or a repository's files, and a way to its git log. */
export type ListingUser<T> = (listing: Listing, readLog: () => Promise<Uint8Array | undefined>) => Promise<T>;

const MAX_LINK_HOPS = 8;
const PROJECT_DOTFILE = /^\.(git(ignore|attributes|hub)|editorconfig|(prettier|eslint|oxlint).*)$/;

/** Hidden files are dropped unless known to be harmless, since that is where secrets are kept. */
const isIgnoredName = (name: string): boolean =>
  /^(node_modules|__MACOSX)$/i.test(name) || (/^\.(?!\.?$)/.test(name) && !PROJECT_DOTFILE.test(name));

export const isIgnored = (path: string): boolean => path.split(/[/\\]/).some(isIgnoredName);

export const contentOf = (bytes: Uint8Array): Content => ({ size: bytes.length, read: () => Promise.resolve(bytes) });

// macOS stores accented letters in two parts, while editors write them in imports as one.
const tidy = (path: string): string => posix.normalize(path.replaceAll("\\", "/")).normalize();

function safePath(written: string): string {
  if (written.length > MAX_PATH_LENGTH) {
    throw new PackageError(`A path is longer than ${MAX_PATH_LENGTH} characters. Use shorter names and fewer folders.`);
  }
  const path = tidy(written);
  if (leavesPackage(path)) {
    throw new PackageError(
      `The path ${written} leads outside the package. Make the archive from your project's folder.`,
    );
  }
  return path;
}

const linkTarget = (file: string, link: string): string =>
  win32.isAbsolute(link) ? tidy(link) : posix.join(posix.dirname(file), tidy(link));

/** It is never followed, so it does no harm while nothing imports it. */
function outsideLink(file: string): Content {
  const refusal = `${file} is a link that leads outside the package. Put a real copy in its place.`;
  return { size: 0, refusal, read: () => Promise.reject(new PackageError(refusal, { file })) };
}

/** Nobody can know which of two different files of one name was meant. */
function eitherOf(file: string, first: Content, second: Content): Content {
  async function read(): Promise<Uint8Array> {
    // In this order, a long chain of duplicates does not nest calls.
    const [bytes, copy] = [await second.read(), await first.read()];
    if (Buffer.compare(bytes, copy) === 0) return bytes;
    throw new PackageError(`The archive holds two different files named ${file}. Make a new archive.`, { file });
  }
  return { ...first, size: first.size + second.size, read };
}

export async function toListing(items: AsyncIterable<Item> | Iterable<Item>): Promise<Listing> {
  const files: Listing = new Map();
  const links = new Map<string, string>();
  let count = 0;
  for await (const item of items) {
    if (isIgnored(item.path)) continue;
    if (++count > MAX_LISTED_FILES) {
      throw new PackageError(`The package has more than ${MAX_LISTED_FILES} files. Send only your project's folder.`);
    }
    const path = safePath(item.path);
    const earlier = files.get(path);
    if ("link" in item) links.set(path, linkTarget(path, item.link));
    else files.set(path, earlier ? eitherOf(path, earlier, item) : item);
  }
  for (const [path, target] of links) if (leavesPackage(target) && !files.has(path)) files.set(path, outsideLink(path));
  for (let hop = 0; hop < MAX_LINK_HOPS; hop++) {
    for (const [path, target] of links) {
      const content = files.get(target);
      if (content && !files.has(path)) files.set(path, content);
    }
  }
  return new Map([...files].sort(([a], [b]) => (a < b ? -1 : 1)));
}
