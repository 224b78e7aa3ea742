import { posix } from "node:path";
import { buildFolderOf, isCode, isDeclaration, isJson } from "../file-kinds.ts";
import type { SourcePackage } from "../source-package.ts";
import { findEntry } from "./entry.ts";
import { commonFolder, parentOf } from "./folders.ts";
import type { Listing } from "./listing.ts";
import { asImportedName, namesImportedBy } from "./mentions.ts";
import { noSourceError } from "./no-source.ts";
import { SourceReader } from "./source-reader.ts";

export interface Selection extends Omit<SourcePackage, "name"> {
  /** The enclosing folders, which the paths leave out. */
  root: string;
}

const isSource = (path: string): boolean => (isCode(path) || isJson(path)) && !/(^|\/)\./.test(path);

/** Enclosing folders are dropped, but "src" stays, since the student knows the files by it. */
function rootOf(paths: readonly string[]): string {
  const folder = commonFolder(paths);
  const isProject = paths.some((path) => path === `${folder}package.json` || path.startsWith(`${folder}src/`));
  return posix.basename(folder) === "src" && !isProject ? parentOf(folder) : folder;
}

const namesThatLeadTo = (path: string): string[] =>
  [buildFolderOf(path), isJson(path) ? asImportedName(posix.basename(path)) : undefined].filter(
    (name) => name !== undefined,
  );

/** Build output and JSON can be large and are mostly left-overs, so they count only when the source points at them. */
async function readInUse(paths: readonly string[], entry: string, reader: SourceReader): Promise<Map<string, string>> {
  const importedNames = new Set([buildFolderOf(entry)]);
  const unread = new Map(paths.map((path) => [path, namesThatLeadTo(path)]));
  const inUse = (): string[] =>
    [...unread].filter(([, names]) => names.every((name) => importedNames.has(name))).map(([path]) => path);

  const files = new Map<string, string>();
  for (let fresh = inUse(); fresh.length > 0; fresh = inUse()) {
    for (const path of fresh) unread.delete(path);
    const texts = await reader.read(fresh);
    for (const [path, text] of texts) files.set(path, text);
    for (const name of namesImportedBy(texts.values())) importedNames.add(name);
  }
  return files;
}

/** Picks a package's source and its entry out of everything that was sent. */
export async function selectSource(listing: Listing): Promise<Selection> {
  const sourcePaths = [...listing.keys()].filter(isSource);
  if (!sourcePaths.some((path) => isCode(path) && !isDeclaration(path))) throw noSourceError([...listing.keys()]);
  const root = rootOf(sourcePaths);
  const paths = sourcePaths.map((path) => path.slice(root.length));
  const reader = new SourceReader(new Map(paths.map((path) => [path, listing.get(root + path)!])));
  const entry = await findEntry(paths, async (path) => (await reader.read([path])).get(path)!);
  return { root, entry, files: await readInUse(paths, entry, reader) };
}
