import { posix } from "node:path";
import { typeScriptSourceOf, withLowerCaseExtension } from "./file-kinds.ts";

const IMPLIED_ENDINGS = [".ts", ".js", ".mts", ".mjs", ".cts", ".cjs", ".json", "/index.ts", "/index.js"];

export type FileFinder = (wanted: string) => string | undefined;

/** Finds a file as TypeScript does: the extension may be left out, and x.js means x.ts where there is one. */
export function fileFinder(
  paths: Iterable<string>,
  spell: (path: string) => string = withLowerCaseExtension,
): FileFinder {
  const bySpelling = new Map(Array.from(paths, (path) => [spell(path), path]));
  return (wanted) =>
    [typeScriptSourceOf(wanted), wanted, ...IMPLIED_ENDINGS.map((ending) => `${wanted || "."}${ending}`)]
      .map((path) => bySpelling.get(spell(posix.normalize(path).normalize())))
      .find((path) => path !== undefined);
}

export const anyCaseFinder = (paths: Iterable<string>): FileFinder => fileFinder(paths, (path) => path.toLowerCase());

/** What an import asks for, from the package's root. "." and ".." name a folder, even where a file has its name. */
export const importedPath = (specifier: string, importer: string): string =>
  posix.join(posix.dirname(importer), specifier.replace(/(?<=^|\/)\.\.?$/, "$&/")).replace(/\/$/, "/index");

export const leavesPackage = (normalPath: string): boolean => /^(\.\.(\/|$)|\/|[a-z]:\/)/i.test(normalPath);
