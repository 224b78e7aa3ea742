import { posix } from "node:path";
import { isCode, isDeclaration, isJson } from "../file-kinds.ts";
import type { SourcePackage } from "../source-package.ts";
import { findEntry } from "./entry.ts";
import { commonFolder, parentOf } from "./folders.ts";
import { readInUse } from "./in-use.ts";
import type { Listing } from "./listing.ts";
import { explainGarbledNames, nameEncodingsIn } from "./name-encoding.ts";
import { noSourceError } from "./no-source.ts";
import { SourceReader } from "./source-reader.ts";

export interface Selection {
  source: SourcePackage;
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

async function select(listing: Listing): Promise<Selection> {
  const sourcePaths = [...listing.keys()].filter(isSource);
  if (!sourcePaths.some((path) => isCode(path) && !isDeclaration(path))) throw noSourceError([...listing.keys()]);
  const root = rootOf(sourcePaths);
  const inRoot = [...listing]
    .filter(([path]) => path.startsWith(root))
    .map(([path, content]) => [path.slice(root.length), content] as const);
  const reader = new SourceReader(new Map(inRoot.filter(([path]) => isSource(path))));
  const outsideLinks = new Map(inRoot.flatMap(([path, { refusal }]) => (refusal ? [[path, refusal]] : [])));

  const pages = inRoot.map(([path]) => path).filter((path) => /\.html?$/i.test(path));
  const entry = await findEntry([...reader.listing.keys()], pages, (path) => reader.read(path));
  const inUse = await readInUse(entry, reader, outsideLinks);
  const nameEncodings = await nameEncodingsIn(reader.listing);
  return { root, source: { entry, ...inUse, encodings: reader.encodings, nameEncodings } };
}

/** Picks a package's source and its entry out of everything that was sent. */
export const selectSource = (listing: Listing): Promise<Selection> =>
  select(listing).catch((error: unknown) => explainGarbledNames(error, listing));
