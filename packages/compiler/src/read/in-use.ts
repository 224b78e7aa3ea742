import { buildFolderOf, isCode, isTypeScript } from "../file-kinds.ts";
import { MAX_SOURCE_FILES } from "../limits.ts";
import { PackageError } from "../package-error.ts";
import { anyCaseFinder, fileFinder, importedPath } from "../resolve.ts";
import type { SourcePackage } from "../source-package.ts";
import { folderOf, parentOf } from "./folders.ts";
import { pathsMentionedIn } from "./mentions.ts";
import type { SourceReader } from "./source-reader.ts";

type Source = Pick<SourcePackage, "files" | "unreadable">;

/** This is far more than real imports need, and few enough that a text full of paths does not take long. */
const MAX_LOOK_UPS = 10 * MAX_SOURCE_FILES;

/** Where the type checker looks for the types of an import. */
const declarationsOf = (wanted: string): string[] => [
  wanted.replace(/(?:\.([cm]?)js)?$/, ".d.$1ts"),
  `${wanted}/index.d.ts`,
];

/** Returns the text, or else why it cannot be read. */
const tryToRead = (reader: SourceReader, path: string): Promise<string | PackageError> =>
  reader.read(path).catch((error: unknown) => {
    if (error instanceof PackageError) return error;
    throw error;
  });

/** `outsideLinks` has the reason for each link that leaves the package, since it may stand for a folder. */
async function readImported(entry: string, reader: SourceReader, outsideLinks: Map<string, string>): Promise<Source> {
  const [findExact, findAnyCase] = [fileFinder(reader.listing.keys()), anyCaseFinder(reader.listing.keys())];
  const source: Source = { files: new Map(), unreadable: new Map() };
  const seen = new Set([entry]);
  const lookedUp = new Set<string>();
  const waiting: string[] = [];

  function add(importer: string, text: string): void {
    source.files.set(importer, text);
    for (const specifier of pathsMentionedIn(text)) {
      const wanted = importedPath(specifier, importer);
      if (lookedUp.has(wanted) || lookedUp.size >= MAX_LOOK_UPS) continue;
      lookedUp.add(wanted);
      const found = [findExact(wanted) ?? findAnyCase(wanted), ...declarationsOf(wanted).map(findExact)];
      for (const path of found) {
        if (path === undefined || seen.has(path)) continue;
        seen.add(path);
        waiting.push(path);
      }
      for (let folder = folderOf(`${wanted}/`); folder !== "" && !found[0]; folder = parentOf(folder)) {
        const refusal = outsideLinks.get(folder.slice(0, -1));
        if (refusal) source.unreadable.set(wanted, refusal);
      }
    }
    // The smallest is read first, so that a large file that is only mentioned cannot crowd out those in use.
    waiting.sort((a, b) => reader.sizeOf(b) - reader.sizeOf(a));
  }

  add(entry, await reader.read(entry));
  while (waiting.length > 0 && reader.fits(waiting.at(-1)!)) {
    const path = waiting.pop()!;
    const text = await tryToRead(reader, path);
    if (typeof text === "string") add(path, text);
    else source.unreadable.set(path, text.message);
  }
  if (waiting.length > 0) {
    const { message } = reader.overLimit(waiting);
    for (const path of waiting) source.unreadable.set(path, message);
  }
  return source;
}

/**
 * Reads what the entry imports, and then as much of the other code as the limits allow, since that may declare global
 * types and is shown with the source. Build output is left out unless something in its folder is imported.
 */
export async function readInUse(
  entry: string,
  reader: SourceReader,
  outsideLinks: Map<string, string>,
): Promise<Source> {
  const { files, unreadable } = await readImported(entry, reader, outsideLinks);
  const foldersInUse = new Set([undefined, ...files.keys().map(buildFolderOf)]);
  const others = [...reader.listing.keys()]
    .filter((path) => isCode(path) && foldersInUse.has(buildFolderOf(path)))
    .filter((path) => !files.has(path) && !unreadable.has(path))
    .sort((a, b) => Number(isTypeScript(b)) - Number(isTypeScript(a)) || reader.sizeOf(a) - reader.sizeOf(b));
  for (const path of others) {
    const text = reader.fits(path) && (await tryToRead(reader, path));
    if (typeof text === "string") files.set(path, text);
  }
  const inOrder = reader.listing.keys().filter((path) => files.has(path));
  return { files: new Map(inOrder.map((path) => [path, files.get(path)!])), unreadable };
}
