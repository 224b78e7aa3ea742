import { posix } from "node:path";
import {
  BUILD_FOLDERS,
  buildFolderOf,
  isCode,
  isDeclaration,
  isTestOrConfig,
  isTypeScript,
  typeScriptSourceOf,
  withLowerCaseExtension,
} from "../file-kinds.ts";
import { listed, PackageError } from "../package-error.ts";
import { anyCaseFinder, fileFinder, type FileFinder } from "../resolve.ts";
import { commonFolder, folderOf, parentOf } from "./folders.ts";
import { entriesNamedIn } from "./manifest.ts";
import { pathsMentionedIn } from "./mentions.ts";

type ReadText = (path: string) => Promise<string>;

const OUTPUT_FOLDER = new RegExp(`^(${[...BUILD_FOLDERS, "lib"].join("|")})/((esm|cjs|src)/)*`);
const DOCUMENTATION_FOLDER = /(^|\/)(docs?|documentation)\/$/i;

const isOriginal = (path: string): boolean => buildFolderOf(path) === undefined;

/** Narrows the choice, unless that would leave none. */
function preferring(paths: string[], isBetter: (path: string) => boolean): string[] {
  return paths.some(isBetter) ? paths.filter(isBetter) : paths;
}

function withoutCompiledCopies(paths: string[]): string[] {
  const typeScript = new Set(paths.filter(isTypeScript).map(withLowerCaseExtension));
  return paths.filter((path) => isTypeScript(path) || !typeScript.has(typeScriptSourceOf(path)));
}

/** The file that package.json names or, where that is build output, the source that it is built from. */
async function namedEntry(manifest: string, findCode: FileFinder, readText: ReadText): Promise<string | undefined> {
  const find: FileFinder = (path) => findCode(folderOf(manifest) + path);
  for (const written of entriesNamedIn(manifest, await readText(manifest))) {
    const named = posix.normalize(written);
    const stem = named.replace(OUTPUT_FOLDER, "").replace(/\.[cm]?js$/, "");
    const origins = OUTPUT_FOLDER.test(named) ? [find(`src/${stem}`), find(stem)] : [];
    const known = [find(named), ...origins].filter((path) => path !== undefined);
    const [found] = preferring(preferring(known, isTypeScript), isOriginal);
    if (found) return found;
  }
  return undefined;
}

/** Returns no file if there is no index, and two if nothing shows which of them is meant. */
async function indexFiles(candidates: string[], readText: ReadText): Promise<string[]> {
  const home = commonFolder(candidates);
  const find = anyCaseFinder(candidates);
  const [outer, inner] = [find(`${home}index`), find(`${home}src/index`)];
  if (outer && inner && [...pathsMentionedIn(await readText(outer))].some((path) => /\/src(\/|$)/i.test(path)))
    return [outer];
  return preferring(
    [outer, inner].filter((path) => path !== undefined),
    isTypeScript,
  );
}

/** The source file that package.json names, else index or src/index, else all the source files. */
async function possibleEntries(paths: string[], readText: ReadText): Promise<string[]> {
  const code = withoutCompiledCopies(paths.filter((path) => isCode(path) && !isDeclaration(path)));
  if (code.length === 1) return code;
  const candidates = preferring(
    preferring(code, (path) => !isTestOrConfig(path)),
    isOriginal,
  );
  const home = commonFolder(candidates);
  const manifests = paths.filter(
    (path) => posix.basename(path).toLowerCase() === "package.json" && home.startsWith(folderOf(path)),
  );
  const [findExact, findAnyCase] = [fileFinder(code), anyCaseFinder(code)];
  const findCode: FileFinder = (path) => findExact(path) ?? findAnyCase(path);
  let named: string | undefined;
  for (const manifest of manifests) named ??= await namedEntry(manifest, findCode, readText);
  if (named && isOriginal(named)) return [named];

  const indexes = await indexFiles(candidates, readText);
  const choices = indexes.length > 0 ? indexes : candidates;
  // A tarball from npm may hold only build output and a script or two, which are not its source.
  const hasOwnSource = choices.some(
    (path) => isOriginal(path) && (indexes.length > 0 || isTypeScript(path) || /(^|\/)src\//.test(path)),
  );
  return named && !hasOwnSource ? [named] : choices;
}

/** Generated documentation and reports are web pages with scripts below them. `pages` has the paths of HTML files. */
function withoutPageScripts(paths: string[], pages: string[]): string[] {
  const sites = new Set(pages.map(folderOf));
  const isInSite = (folder: string): boolean =>
    folder !== "" && (sites.has(folder) || DOCUMENTATION_FOLDER.test(folder) || isInSite(parentOf(folder)));
  return paths.filter((path) => isTypeScript(path) || !isCode(path) || !isInSite(folderOf(path)));
}

export async function findEntry(paths: string[], pages: string[], readText: ReadText): Promise<string> {
  let choices = await possibleEntries(paths, readText);
  if (choices.length > 1) {
    const fewer = await possibleEntries(withoutPageScripts(paths, pages), readText);
    if (fewer.length > 0) choices = fewer;
  }
  if (choices.length === 1) return choices[0]!;
  throw new PackageError(
    `The entry could be any of ${listed(choices)}. Name the right one as "main" in package.json, ` +
      "or make it the only file called index.ts.",
  );
}
